#include "ui/views/ScenePainter.h"

#include <QPainter>

#include <ranges>

namespace meikyu {

QRectF pictureRect(const QRectF& bounds)
{
    QRectF picture(QPointF(),
                   QSizeF(1, Field().halfHeight).scaled(bounds.size(), Qt::KeepAspectRatio));
    picture.moveCenter(bounds.center());
    return picture;
}

QTransform sceneTransform(const QRectF& picture)
{
    const double scale = picture.width() / 2;
    return {scale, 0, 0, scale, picture.center().x(), picture.center().y()};
}

void drawScene(QPainter& painter, const QRectF& picture, const Scene& scene)
{
    const QTransform transform = sceneTransform(picture);
    painter.save();
    painter.setClipRect(picture, Qt::IntersectClip);
    painter.fillRect(picture, Qt::black);
    for (const SceneItem& item : scene) {
        const Ink ink = inkOf(item);
        const QPen pen(QColor(ink.line), std::max(1.0, ink.lineWidth * transform.m11()),
                       Qt::SolidLine, Qt::SquareCap);
        for (const Shape& shape : item.figure) {
            QPolygonF points = transform.map(QPolygonF(shape.points));
            if (shape.solid) {
                // The outline covers the fill's edge, so only the outline needs smoothing.
                painter.setRenderHint(QPainter::Antialiasing, false);
                painter.setPen(Qt::NoPen);
                painter.setBrush(QColor(ink.fill));
                painter.drawConvexPolygon(points);
                points << QPointF(points.first());
            }
            // Separate lines take a much faster path through QPainter than a polyline does.
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(pen);
            for (const auto& [from, to] : points | std::views::pairwise)
                painter.drawLine(from, to);
        }
    }
    painter.restore();
}

} // namespace meikyu
