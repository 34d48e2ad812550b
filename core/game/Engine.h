#pragma once

#include <QByteArray>

#include <cstdint>

namespace meikyu::engine {

// The engine as Meikyu sees it: its bytes and addresses, and the layout of its data.

using Byte = std::uint8_t;

/// Low byte first, and at any address.
class Word {
public:
    Word() = default;
    Word(qsizetype value) : low_(Byte(value)), high_(Byte(value >> 8)) {}
    operator int() const { return high_ << 8 | low_; }

private:
    Byte low_ = 0;
    Byte high_ = 0;
};

#define POINTER(type) Word
#include "engine/layout.h"
#undef POINTER

/// One of those structures, as it lies in the machine's memory.
template <typename Record>
QByteArray bytesOf(const Record& record)
{
    static_assert(alignof(Record) == 1);
    return {reinterpret_cast<const char*>(&record), sizeof record};
}

struct Build {
    QByteArray code;
    int origin;    ///< Which is also its entry.
    int variables; ///< From here to the screen is its own.
    int party;
    int mode;
    int state;
    int listen;
    int keysQueued; ///< A count that goes up as it notices each key.
};

const Build& build();

} // namespace meikyu::engine
