#pragma once

#include "core/play/proof/Proof.h"

namespace meikyu {

// What a proof has found, in words.

/// For a soft-lock: "Opening this door spends the last SMALL KEY".
QString stepThatTraps(const Proof& proof);
/// What the party then lacks: "The way on at B2 (3,1) needs KEY". Empty if that is not plain.
QString whatIsLackedInTrap(const Proof& proof);
/// Where that step's script is, or else where it leads from.
Position placeOfTrap(const Proof& proof);

struct Obstacle {
    Position place;
    QString text;
};
/// For a story whose ending cannot be reached: what is in the way, and what that needs.
Obstacle obstacleOf(const Proof& proof);

/// A moment of a path that is worth telling.
struct Milestone {
    int step; ///< Its index in the path.
    Position place;
    QString text;
};
/// The keys, doors, levers, fights and changes of floor along a path, in order.
QList<Milestone> walkthroughOf(const Proof& proof, const Path& path);

} // namespace meikyu
