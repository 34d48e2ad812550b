#pragma once

#include "core/base/UnknownMembers.h"
#include "core/model/Position.h"

namespace meikyu {

/// What a cell carries beyond its byte.
struct Event {
    std::optional<std::uint8_t> number; ///< For the game: an item, a message.
    QString note;                       ///< For the designer. Never exported.
    std::optional<Position> target; ///< Where a warp on the cell leads. Its facing means nothing.

    UnknownMembers unknown;

    bool isExported() const { return number || target; }
    bool isEmpty() const { return !isExported() && note.isEmpty() && unknown.isEmpty(); }
    bool operator==(const Event&) const = default;
};

} // namespace meikyu
