#pragma once

#include "core/model/Dungeon.h"

#include <QImage>
#include <QTransform>

// The first-person view as the PC-8001 shows it.

namespace meikyu {

/// Rows of screen memory as the built-in machine shows them. A whole screen is 640x200 pixels,
/// which have their true shape when it is stretched to 4:3.
QImage imageOfScreen(const QByteArray& memory);

/// The whole screen, with only the picture on it.
QImage machineScreen(const Dungeon& dungeon, Position party);

/// From the coordinates of a scene in pc8001::screenField to those of a screen drawn in `screen`.
QTransform machineSceneTransform(const QRectF& screen);

} // namespace meikyu
