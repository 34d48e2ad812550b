#pragma once

#include "core/model/Dungeon.h"

#include <QImage>
#include <QTransform>

// The first-person view as the PC-8001 shows it.

namespace meikyu {

/// The whole screen, 160x100 dots. Stretched to 4:3, they have their true shape.
QImage machineScreen(const Dungeon& dungeon, Position party);

/// From the coordinates of a scene in pc8001::screenField to those of a screen drawn in `screen`.
QTransform machineSceneTransform(const QRectF& screen);

} // namespace meikyu
