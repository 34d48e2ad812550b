#pragma once

#include "core/model/Dungeon.h"
#include "ui/views/MapRenderer.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace meikyu {

/// A picture of a dungeon for dialogs, one floor at a time, or a message in its place.
class FloorPreview : public QWidget {
    Q_OBJECT

public:
    explicit FloorPreview(QWidget* parent = nullptr);

    void display(const Dungeon& dungeon);
    void displayMessage(const QString& message);
    void showFloor(int index);
    /// Frames `cells`, which may reach beyond the floor, and shows the rest of the floor in red.
    void setCrop(QRect cells);

    QSize sizeHint() const override { return {440, 420}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Dungeon> dungeon_;
    std::optional<QRect> crop_;
    MapRenderer renderer_;
    QLabel* message_;
    QLabel* summary_;
    QSpinBox* floor_;
};

} // namespace meikyu
