#pragma once

#include "core/view/Scene.h"
#include "ui/document/Coordinates.h"

#include <QWidget>

namespace meikyu {

/// Shows a dungeon in first person, with the party's place beneath the picture.
class WireframeView : public QWidget {
    Q_OBJECT

public:
    explicit WireframeView(QWidget* parent = nullptr);

    void display(const Dungeon& dungeon, Position party, Coordinates coordinates);

    /// Shows the PC-8001's screen instead of the fine picture.
    void setMachineMode(bool on);

    QSize sizeHint() const override { return {380, 310}; }

signals:
    /// The user has clicked on something in view.
    void clicked(const meikyu::SceneItem& item, Qt::MouseButton button);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int captionHeight() const;
    QRectF picture() const;

    Dungeon dungeon_;
    Position party_;
    Coordinates coordinates_;
    bool machineMode_ = false;
};

} // namespace meikyu
