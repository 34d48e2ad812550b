#pragma once

#include "core/model/Image.h"

// Meikyu's listings and text files begin with remarks that let them be read back with no options:
//
//   MEIKYU 20X20X3 STANDARD &HE000

namespace meikyu {

/// The remarks for a dungeon, each short enough for a line of BASIC.
QByteArrayList headerLines(const Dungeon& dungeon);

} // namespace meikyu
