#pragma once

#include <QByteArray>

namespace meikyu {

struct BasicRun {
    QByteArray printed;
    QByteArray memory;
};

/// Runs an N-BASIC listing in PC-BASIC, a GW-BASIC, with `memory` standing at `address`.
///
/// Keywords get the spaces that GW-BASIC needs, PEEK and POKE go to an array (so straying outside
/// `memory` is an error), and statements that only set up the PC-8001 are dropped. `atEnd` is run
/// when the program ends.
BasicRun runInPcBasic(const QByteArray& listing, int address, const QByteArray& memory,
                      const QByteArray& atEnd = {});

} // namespace meikyu
