#pragma once

#include "core/game/DataPool.h"

namespace meikyu {

/// The engine, its data and the packed floors: one block that the monitor loads and starts.
struct GameBlock {
    QByteArray bytes;
    Usage usage{};
    int room = 0;    ///< The most bytes that it may take.
    Findings faults; ///< What is wrong with the story's texts.

    bool fits() const { return bytes.size() <= room; }
    /// Why it does not fit, and what to cut.
    QString misfit() const;
    /// Throws an Error for the first of its faults, or if it does not fit.
    void checkPlayable() const;
    /// "Engine 10273, 3D view 5119, ...".
    QString usageText() const;
    /// By name: first, last, start, party and mode.
    QList<std::pair<QString, int>> addresses() const;
};

QString nameOf(Use use);

/// Throws an Error if the floors alone leave no room for the engine.
void checkRoomForAGame(const Dungeon& dungeon);

/// A dungeon with no story gets an empty one. Throws an Error if its floors are too large for any
/// game, and otherwise gives a block that may not be playable.
GameBlock gameBlockOf(const Dungeon& dungeon, const Progress& progress = {});

} // namespace meikyu
