#pragma once

#include "core/formats/rows/Lines.h"

// Finds the DATA statements and remarks of a listing, as typed, saved or pasted from a web page.

namespace meikyu {

/// One DATA statement, and what stands between it and the one before.
struct DataLine {
    /// From the slightest to the strongest.
    enum class Gap : std::uint8_t { None, Spacing, Remark, Code };

    QString text; ///< What follows the word DATA.
    TextPlace place;
    Gap gap = Gap::None;
    QList<std::pair<QString, TextPlace>> remarks; ///< Those since the DATA before.

    /// The items, without their quotes. They point into `text`.
    QList<QStringView> items() const;
    bool isQuoted() const { return text.startsWith('"'); }
};

/// Throws an Error for a line that is plainly meant as DATA but is not, so that no row is lost.
QList<DataLine> dataLinesOf(const QString& listing);

} // namespace meikyu
