#pragma once

#include "core/base/Random.h"
#include "core/play/Step.h"

#include <QHash>

namespace meikyu {

/// What the party knows of a cell, which is not always the truth.
struct SeenCell {
    std::optional<Cell> ground;      ///< Monster zones look like passage.
    std::array<WallView, 4> sides{}; ///< By direction, as seen from inside.
    std::array<bool, 4> passed{};    ///< The sides that the party has left by.
    bool visited = false;
};

/// A play-through of a dungeon, which it never changes.
class Playthrough {
public:
    Playthrough(Dungeon dungeon, Position start);

    /// The dungeon as it now looks: opened chests are gone.
    const Dungeon& world() const { return world_; }
    Position party() const { return party_; }
    int steps() const { return steps_; }
    int encounters() const { return encounters_; }
    int chestsOpened() const { return chestsOpened_; }
    /// What has happened, oldest first.
    const QStringList& log() const { return log_; }
    /// By the cell's index.
    const QHash<int, SeenCell>& seen() const { return seen_; }

    void act(Move move);

private:
    void walkInto(Position entered, Direction heading);
    void warp();
    void openChest();
    void look();

    Dungeon world_;
    Position party_;
    Random random_;
    int steps_ = 0;
    int encounters_ = 0;
    int chestsOpened_ = 0;
    QStringList log_;
    QHash<int, SeenCell> seen_;
};

} // namespace meikyu
