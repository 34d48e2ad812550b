#pragma once

#include "core/import/Grid.h"

namespace meikyu {

/// One of the values in a grid. Spellings of one number, such as 7 and &H07, are one value.
struct ValueUse {
    QString text; ///< As it is first spelled.
    std::optional<qint64> number;
    qsizetype count = 0;
    TextPlace place; ///< Where it first occurs.
    int x = 0;

    /// True for what maps usually have where there is nothing: a space, a dot, _ or 0.
    bool looksEmpty() const;
};

/// A grid's cells, with its values counted.
struct Tally {
    QList<ValueUse> values; ///< In the order in which they first occur.
    QList<ValueId> cells;   ///< Indexes into `values`.

    /// `radix` is that of bare numbers.
    static Tally of(const Rows& rows, const Values& spellings, int radix);

    /// A byte for each cell, from `byteOf(const ValueUse&)`, which is asked once for each value.
    template <typename ByteOf>
    QByteArray bytes(const ByteOf& byteOf) const
    {
        QByteArray table;
        for (const ValueUse& value : values)
            table += char(byteOf(value));
        QByteArray result(cells.size(), 0);
        std::ranges::transform(cells, result.begin(), [&](ValueId id) { return table.at(id); });
        return result;
    }
};

} // namespace meikyu
