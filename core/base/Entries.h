#pragma once

#include <ranges>

namespace meikyu {

/// The keys and values of a QMap or QHash, for a loop. Use it in place of `asKeyValueRange`, which
/// in Qt 6.4 copies every entry of a const map when it is compiled as C++23.
template <typename Map>
auto entriesOf(const Map& map)
{
    return std::ranges::subrange(map.keyValueBegin(), map.keyValueEnd());
}

/// The range only refers to its map, so that must have a name.
template <typename Map>
void entriesOf(const Map&&) = delete;

} // namespace meikyu
