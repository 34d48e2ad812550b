#pragma once

#include "core/game/EngineLayout.h"

#include <QByteArray>
#include <QString>

namespace meikyu::engine {

// The engine as Meikyu sees it: its bytes and addresses.

/// One of the structures of its data, as it lies in the machine's memory.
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

/// What is typed at the monitor to start it.
QString startCommand();

} // namespace meikyu::engine
