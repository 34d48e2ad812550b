#pragma once

#include "core/formats/Format.h"

namespace meikyu {

inline GameEngine usualEngineFor(const Dungeon& dungeon)
{
    return dungeon.story() ? GameEngine::Z80 : GameEngine::Basic;
}

/// What runs the target's game; nothing if it is no game.
std::optional<GameEngine> engineOf(const Target& target, const Dungeon& dungeon);

/// What the target's format is to be given. Reads the program that it names. Throws an Error.
Export exportOf(const Dungeon& dungeon, const Target& target, const Progress& progress = {});

/// The bytes of an export, and the notes on them. It writes no file. Throws an Error.
Output write(const Export& job);
Output write(const Dungeon& dungeon, const Target& target, const Progress& progress = {});

} // namespace meikyu
