#pragma once

#include "core/import/Rows.h"

// The one place where a row is told from a title, and a row of numbers from one of symbols.

namespace meikyu {

/// Takes the titles out of a table or a text, leaving a gap and a note for each.
void dropTitles(Sheet& sheet);

/// For each row, whether it is one of numbers. Digits and the names of colours count as numbers.
QList<bool> findNumberRows(const Sheet& sheet);

} // namespace meikyu
