#include "core/z80/pack/PackRangeCoder.h"

#include "core/base/Bytes.h"

namespace meikyu::z80::pack {
namespace {

constexpr int leastRange = 128;
constexpr int leastWideRange = 192;

} // namespace

void RangeCoder::put(bool hit, Odds odds)
{
    widen();
    // A Z80 cannot multiply, and this is near enough.
    const int rarePart = odds.share + (range_ >= leastWideRange ? odds.share / 2 : 0);
    if (hit == odds.hitIsRare) {
        range_ = rarePart;
    } else {
        raise(rarePart << spareBits_);
        range_ -= rarePart;
    }
}

QByteArray RangeCoder::finish()
{
    widen();
    // The last byte is not needed if the range has room for every value of it.
    const int roundingUp = (256 - byteAt(low_, low_.size() - 1)) % 256;
    if (roundingUp + 256 > range_ << spareBits_)
        return low_;
    raise(roundingUp);
    return low_.chopped(1);
}

/// Takes more binary places until the range is large enough to divide finely.
void RangeCoder::widen()
{
    for (; range_ < leastRange; range_ *= 2) {
        if (spareBits_ == 0) {
            low_ += '\0';
            spareBits_ = 8;
        }
        --spareBits_;
    }
}

void RangeCoder::raise(int amount)
{
    for (qsizetype index = low_.size() - 1; amount > 0; --index) {
        amount += byteAt(low_, index);
        low_[index] = char(amount);
        amount /= 256;
    }
}

} // namespace meikyu::z80::pack
