#pragma once

#include "core/model/Dungeon.h"

// Pictures to save: a floor with its coordinates and legend, and the first-person view.

namespace meikyu {

QByteArray mapPng(const Dungeon& dungeon, int floor);
QByteArray mapSvg(const Dungeon& dungeon, int floor);
QByteArray viewPng(const Dungeon& dungeon, Position party);

} // namespace meikyu
