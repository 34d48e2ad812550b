#pragma once

#include <QColor>
#include <QIcon>

class QPainter;

namespace meikyu {

/// Draws a built-in SVG file, such as "glyphs/chest", with `ink` for its currentColor.
void drawSvg(QPainter& painter, const QString& name, const QRectF& rect, const QColor& ink);

/// A built-in icon in the palette's text colour, sharp at any scale.
QIcon icon(const QString& name);

/// An icon that is drawn afresh at whatever size and scale it is shown.
QIcon drawnIcon(std::function<void(QPainter&, const QRect&, QIcon::Mode)> draw);

} // namespace meikyu
