#pragma once

#include "core/view/Scene.h"

namespace meikyu {

/// The first-person view from `party` as an SVG picture.
QByteArray viewSvg(const Dungeon& dungeon, Position party);

} // namespace meikyu
