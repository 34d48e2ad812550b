#pragma once

#include "ui/document/Document.h"
#include "ui/tools/Palette.h"
#include "ui/views/WireframeView.h"

namespace meikyu {

/// What the party sees of the document. A click paints what it lands on; a right-click picks it.
class PreviewPanel : public WireframeView {
    Q_OBJECT

public:
    PreviewPanel(Document& document, Palette& palette, QWidget* parent = nullptr);

private:
    void use(const SceneItem& item, Qt::MouseButton button);

    Document& document_;
    Palette& palette_;
};

} // namespace meikyu
