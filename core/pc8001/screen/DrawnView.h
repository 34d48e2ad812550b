#pragma once

#include "core/model/Dungeon.h"

namespace meikyu::pc8001 {

/// The top rows of screen memory once the Z80 routine has drawn what the party sees, on a screen
/// that was empty white text.
QByteArray drawnView(const Dungeon& dungeon, Position party);

} // namespace meikyu::pc8001
