#pragma once

#include "core/play/Search.h"

namespace meikyu {

/// Where the party can get to from a start, and from where it can get out again.
class Survey {
public:
    Survey(const Dungeon& dungeon, Position start);

    const Dungeon& dungeon() const { return dungeon_; }
    Position start() const { return start_; }

    /// The party can enter the cell, if only to be warped away.
    bool reaches(Position cell) const { return (facts_[cell] & Reached) != 0; }
    /// The party can come to rest on the cell.
    bool standsOn(Position cell) const { return (facts_[cell] & Stood) != 0; }
    /// From the cell, there is a way to the start, an exit or a random warp.
    bool hasWayOut(Position cell) const { return (facts_[cell] & WayOut) != 0; }

    int reachableCount() const;
    bool reachesFloor(int floor) const { return reachedOnFloor_[floor] > 0; }

    /// Calls `visit(Position)` for a set of cells that is small in a sound dungeon, and that holds
    /// every cell, solid walls aside, that is out of reach or has no way out.
    template <typename Visit>
    void forEachDoubtfulCell(const Visit& visit) const
    {
        for (const int index : doubtful_)
            visit(dungeon_.positionOf(index));
    }

private:
    enum Fact : std::uint8_t { Reached = 1, Stood = 2, WayOut = 4 };

    void note(Position cell, int facts);
    void findReach();
    void listDoubtfulCells();
    void findWaysOut();

    const Dungeon& dungeon_;
    Position start_;
    CellMap<std::uint8_t> facts_;
    std::vector<int> reachedOnFloor_;
    std::vector<int> doubtful_;
};

} // namespace meikyu
