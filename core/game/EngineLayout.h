#pragma once

#include <cstddef>
#include <cstdint>

namespace meikyu::engine {

// The layout of the engine's data, for C++. It uses no Qt, so that the web page's machine has it
// too.

using Byte = std::uint8_t;

/// Low byte first, and at any address.
class Word {
public:
    Word() = default;
    Word(std::int64_t value) : low_(Byte(value)), high_(Byte(value >> 8)) {}
    operator int() const { return high_ << 8 | low_; }

private:
    Byte low_ = 0;
    Byte high_ = 0;
};

#define POINTER(type) Word
#include "engine/layout.h"
#undef POINTER

} // namespace meikyu::engine
