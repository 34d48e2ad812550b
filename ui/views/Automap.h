#pragma once

#include "core/play/Playthrough.h"

#include <QWidget>

namespace meikyu {

/// The party's own map of the cells around it, under a compass. It shows only what was seen, and
/// as it seemed: a false wall is a wall until the party has walked through it.
class Automap : public QWidget {
    Q_OBJECT

public:
    explicit Automap(const Playthrough& playthrough, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawCompass(QPainter& painter, const QRectF& rect) const;
    void drawMap(QPainter& painter, const QRectF& rect) const;

    const Playthrough& playthrough_;
};

} // namespace meikyu
