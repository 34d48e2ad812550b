#pragma once

#include "ui/tools/Toolbox.h"
#include "ui/views/WireframeView.h"

namespace meikyu {

/// What the party sees of the document. A click with the brush or the eraser paints what it lands
/// on; a right-click picks it.
class PreviewPanel : public WireframeView {
    Q_OBJECT

public:
    PreviewPanel(Document& document, Palette& palette, const Toolbox& toolbox,
                 QWidget* parent = nullptr);

private:
    void use(const SceneItem& item, Qt::MouseButton button);
    void paintOn(const SceneItem& item, const Brush& brush);

    Document& document_;
    Palette& palette_;
    const Toolbox& toolbox_;
};

} // namespace meikyu
