#pragma once

#include "core/import/Lines.h"

#include <optional>

// Numbers as people write them: 199, -1, C7, &HC7, 0xC7, $C7 or 0C7H.

namespace meikyu {

/// True if the item is a number in some radix, in range or not.
bool looksLikeNumber(QStringView item);

/// The whole number that an item stands for. `radix` is for an item that does not show its own.
std::optional<qint64> numberOf(QStringView item, int radix);

/// Works out whether bare numbers are decimal or hex.
class RadixEvidence {
public:
    /// Takes in a number that occurs `count` times.
    void add(QStringView item, qsizetype count);

    /// Nothing if they could as well be either.
    std::optional<int> radix() const;
    /// True if some number is written as decimal numbers never are, such as 07 or C7.
    bool hintsAtHex() const { return padded_ + lettered_ > 0; }

private:
    qsizetype bare_ = 0;      ///< All that do not show their radix. The others count some of these.
    qsizetype twoDigits_ = 0; ///< 12, 07 or C7.
    qsizetype longer_ = 0;    ///< 199, which is too long for a byte in hex.
    qsizetype padded_ = 0;    ///< 07.
    qsizetype lettered_ = 0;  ///< C7.
};

} // namespace meikyu
