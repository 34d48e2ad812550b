#pragma once

#include "core/view/Scene.h"

#include <QTransform>

class QPainter;

namespace meikyu {

/// The largest rectangle of the view's shape in the middle of `bounds`.
QRectF pictureRect(const QRectF& bounds);
/// From the scene's coordinates to those of `picture`.
QTransform sceneTransform(const QRectF& picture);

void drawScene(QPainter& painter, const QRectF& picture, const Scene& scene);

} // namespace meikyu
