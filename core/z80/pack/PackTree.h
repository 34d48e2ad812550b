#pragma once

#include "core/z80/pack/PackModel.h"

#include <span>

namespace meikyu::z80::pack {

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

struct PricedTree {
    Tree tree;
    Cost cost = 0; ///< Of the tree itself, and of the trials' outcomes packed with it.
    int bytes = Tree::leafBytes;
};

/// Finds a tree whose every question saves more than it costs. Reorders `trials`.
PricedTree growTree(std::span<Trial> trials, const Topics& topics);

/// Trades size for speed: drops the questions that save less than `toll` each time they are asked.
Models hastened(Models models, Cost toll);

} // namespace meikyu::z80::pack
