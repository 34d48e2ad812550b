#pragma once

#include "core/play/Graph.h"
#include "core/play/Search.h"
#include "core/play/proof/Proof.h"

namespace meikyu {

/// Where the party can get to from a start, and from where it can get out again.
class Survey {
public:
    /// With the proof of a story, the party can get to wherever some play takes it.
    Survey(const Dungeon& dungeon, Position start, Progress progress = {},
           const Proof* proof = nullptr);

    /// Null for a plain map.
    const Proof* proof() const { return proof_; }
    /// True for a story with an `end`. Its proof then says where the party can be stuck.
    bool hasEnding() const { return hasEnding_; }
    /// True if a flag can change the kind of the cell ahead of `position`, or of the edge before
    /// that.
    bool mayChangeAhead(Position position) const
    {
        return mayChange(dungeon_.edgeAhead(position))
            || mayChange(Spot::of(dungeon_.wrapped(position.ahead())));
    }
    bool mayChange(Spot spot) const
    {
        return dungeon_.contains(spot.position()) && dungeon_.storyEvent(spot).becomes;
    }

    const Dungeon& dungeon() const { return dungeon_; }
    Position start() const { return start_; }
    const Progress& progress() const { return progress_; }

    /// The party can enter the cell without luck, if only to be warped away.
    bool reaches(Position cell) const { return reached_[dungeon_.indexOf(cell)]; }
    /// The party can come to rest on the cell without luck.
    bool standsOn(Position cell) const { return stood_[dungeon_.indexOf(cell)]; }
    /// From the cell, there is a way to the start or an exit. It may take a random warp, which can
    /// be tried again for as long as it lands where there is a way out.
    bool hasWayOut(Position cell) const { return wayOut_[dungeon_.indexOf(cell)]; }
    /// The cell has no way out, or leads to one that has none through cells that only luck reaches.
    bool risksStranding(Position cell) const { return risky_[dungeon_.indexOf(cell)]; }

    int reachableCount() const;
    bool reachesFloor(int floor) const { return reachedOnFloor_[floor] > 0; }

private:
    void findReach(const Graph& steps);
    void takeReachFromProof();
    void findWaysOut(const Graph& stepsBack);
    void findRisks(const Graph& stepsBack);

    const Dungeon& dungeon_;
    Position start_;
    Progress progress_;
    const Proof* proof_;
    bool hasEnding_ = false;
    std::vector<int> reachedOnFloor_;
    // By the cell's index.
    std::vector<bool> reached_;
    std::vector<bool> stood_;
    std::vector<bool> wayOut_;
    std::vector<bool> risky_;
};

} // namespace meikyu
