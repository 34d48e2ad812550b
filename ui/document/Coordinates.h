#pragma once

#include "core/model/Position.h"

namespace meikyu {

/// How the window counts rows. Files and the command line always count from the top.
struct Coordinates {
    int height = 1;
    bool fromBottom = false;

    int rowOf(int y) const { return fromBottom ? height - 1 - y : y; }
    /// "B2 (3,7)".
    QString labelOf(Position place) const
    {
        return placeLabel({place.x, rowOf(place.y), place.floor});
    }
    /// A message of the core's, with the places in it counted this way.
    QString retold(const QString& message) const;
};

} // namespace meikyu
