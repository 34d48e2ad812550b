#pragma once

#include "core/model/Dungeon.h"

namespace meikyu {

// A story as the map shows it.

/// What an event looks most like: the id of a ready-made event, or "key", "gate" or "script".
struct Likeness {
    Spot spot;
    const char* id;
};

/// A key and a lock that it opens, a lever and its wall, or a `go` and where it leads.
struct Tie {
    Spot from;
    Spot to;
    bool isJourney = false;
};

struct Outline {
    QList<Likeness> events;
    QList<Tie> ties;
};

Outline outlineOf(const Dungeon& dungeon);

} // namespace meikyu
