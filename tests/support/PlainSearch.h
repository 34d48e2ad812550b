#pragma once

#include "core/play/proof/Proof.h"

#include <QRandomGenerator>

#include <map>
#include <set>

namespace meikyu {

/// Every state of a story, found with no cleverness at all, to hold the proof against.
struct PlainSearch {
    explicit PlainSearch(const Plot& plot);

    bool canWin(const StoryState& state) const;

    /// It is Unproved for a story with too many states to search quickly.
    Proof::Verdict verdict = Proof::Verdict::Unproved;
    bool winsWithoutLuck = false;
    std::set<int> cellsReached;
    std::set<const Script*> scriptsRun;

private:
    const Plot& plot_;
    std::map<std::pair<int, Variables>, int> numbers_;
    std::vector<bool> canWin_;
};

/// Calls `attempt` until it has been given every series of answers from `draw(count)`.
void forEachLuck(const std::function<void(const std::function<int(qsizetype)>& draw)>& attempt);

/// A small maze of chests, locks, levers and chutes, such as the proof has its shortcuts for.
Dungeon randomPuzzle(QRandomGenerator& random);

} // namespace meikyu
