#pragma once

#include <QByteArray>

namespace meikyu::z80::pack {

/// Which outcome of a guess is the rarer, and its chance.
struct Odds {
    /// The middle of the ranges from which `share` is taken as it is.
    static constexpr int scale = 156;

    int share = scale / 2; ///< From 1 to half of `scale`.
    bool hitIsRare = false;
};

/// Turns hits and misses into one long binary fraction. Each outcome narrows the range in which
/// the fraction may lie, and a likely outcome narrows it little, so it costs far less than a bit.
class RangeCoder {
public:
    void put(bool hit, Odds odds);

    /// The fewest bytes that give the outcomes back, whatever bytes follow them.
    QByteArray finish();

    /// How many bits the unpacker has read by now.
    qsizetype bitCount() const { return 8 * low_.size() - spareBits_; }

private:
    void widen();
    void raise(int amount);

    QByteArray low_;    ///< The bottom of the range, high byte first.
    int spareBits_ = 0; ///< The bits of its last byte that are not yet in use.
    int range_ = 1;
};

} // namespace meikyu::z80::pack
