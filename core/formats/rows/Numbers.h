#pragma once

#include "core/formats/rows/Lines.h"

// Bytes written as numbers: 199, C7, &HC7, 0xC7, $C7 or 0C7H.

namespace meikyu {

/// True if the item is a number in some radix, in range or not.
bool looksLikeNumber(QStringView item);

/// Throws an Error at `place` unless the item is a number from 0 to 255. `radix` is for an item
/// that does not show its own.
char byteOf(QStringView item, int radix, TextPlace place);

/// Works out whether bare numbers are decimal or hex.
class RadixEvidence {
public:
    void add(QStringView item);

    /// Nothing if they could as well be either.
    std::optional<int> radix() const;
    /// True if some number is written as decimal numbers never are, such as 07 or C7.
    bool hintsAtHex() const { return padded_ + lettered_ > 0; }

private:
    qsizetype bare_ = 0;
    qsizetype twoDigits_ = 0;
    qsizetype longer_ = 0;
    qsizetype padded_ = 0;
    qsizetype lettered_ = 0;
};

} // namespace meikyu
