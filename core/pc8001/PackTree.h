#pragma once

#include "core/pc8001/PackModel.h"

#include <span>

namespace meikyu::pc8001::pack {

/// A length of packed data in 65,536ths of a bit. Integers give one result on every platform.
using Cost = qint64;
inline constexpr Cost bitCost = 1 << 16;
inline constexpr Cost byteCost = 8 * bitCost;

/// What a tree may ask about.
struct Topics {
    std::vector<int> numbered;         ///< Clues to compare with the numbers 0-15.
    std::vector<Question> comparisons; ///< Clues to compare with each other.
};

/// One use of a guess.
struct Trial {
    const Clues* clues;
    bool hit;
};

struct GrownTree {
    Tree tree;
    Cost cost = 0; ///< Of the tree itself, and of the trials' outcomes packed with it.
    int bytes = Tree::leafBytes;
};

/// Finds a tree whose every question saves more than it costs. `toll` is charged each time that a
/// question is asked, to trade size for speed. Reorders `trials`.
GrownTree growTree(std::span<Trial> trials, const Topics& topics, Cost toll);

} // namespace meikyu::pc8001::pack
