#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// What the target's format is to be given. Reads the program that it names. Throws an Error.
Export exportOf(const Dungeon& dungeon, const Target& target, const Progress& progress = {});

/// The bytes of an export, and the notes on them. It writes no file. Throws an Error.
Output write(const Export& job);
Output write(const Dungeon& dungeon, const Target& target, const Progress& progress = {});

} // namespace meikyu
