#pragma once

#include <QColor>
#include <QFont>

class QPainter;

namespace meikyu {

/// Puts small labels on a map, in type that can be read at any zoom. One that would cover another
/// is drawn as a dot instead.
class Badges {
public:
    Badges(QPainter& painter, double cellSize);

    /// Puts `text` in a corner of `cell`, or over its middle if it is too small to have corners.
    void add(const QRectF& cell, Qt::Alignment corner, const QString& text, const QColor& colour);
    /// Puts a label beneath the cell, or else above it, if there is room.
    void addBeneath(const QRectF& cell, const QString& text);

private:
    QRectF boundsOf(const QString& text) const;
    /// Takes the room for a label, unless some of it is taken.
    bool claim(const QRectF& bounds);
    void draw(const QRectF& bounds, const QString& text, const QColor& colour);

    QPainter& painter_;
    QList<QRectF> taken_;
    int tries_ = 0;
};

} // namespace meikyu
