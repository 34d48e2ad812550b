#pragma once

#include "core/z80/pack/PackClues.h"
#include "core/z80/pack/PackRangeCoder.h"

#include <vector>

namespace meikyu::z80::pack {

/// A length of packed data in 65,536ths of a bit. Integers give one result on every platform.
using Cost = qint64;
inline constexpr Cost bitCost = 1 << 16;
inline constexpr Cost byteCost = 8 * bitCost;

/// Are these two clues equal?
struct Question {
    int first = 0;
    int second = 0;

    bool holds(const Clues& clues) const { return clues[first] == clues[second]; }
};

/// Questions that lead to odds.
struct Tree {
    static constexpr int leafBytes = 1;
    static constexpr int questionBytes = 3;
    static constexpr int mostBytes = 255;

    Odds odds;         ///< If no more is asked.
    int uses = 0;      ///< How many of the trials that it was grown from came here,
    Cost leafCost = 0; ///< and what their outcomes cost at those odds.
    Question question;
    std::vector<Tree> branches; ///< None in a leaf; else for yes, then for no.

    bool isLeaf() const { return branches.empty(); }
    const Tree& branchFor(const Clues& clues) const
    {
        return branches[question.holds(clues) ? 0 : 1];
    }
};

/// That a field equals a clue.
struct Guess {
    static constexpr int headerBytes = 2;

    int clue = 0;
    Tree tree;
};

/// The guesses at one field, in the order in which they are tried. One that repeats a refused value
/// is passed over, and if they all miss the field is spelt out in bits.
using Model = std::vector<Guess>;
using Models = std::array<Model, FieldCount>;

/// The model as the unpacker reads it.
QByteArray bytesOf(const Model& model);

} // namespace meikyu::z80::pack
