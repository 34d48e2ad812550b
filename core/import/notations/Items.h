#pragma once

#include "core/import/Sheet.h"

namespace meikyu {

/// An item of a list in a program.
struct DataItem {
    QStringView text; ///< Without its quotes.
    bool isQuoted;
};

/// The items between commas, as in DATA or DB. Only double quotes keep a comma from dividing.
QList<DataItem> itemsIn(QStringView list);

/// Adds items that stood on one line: as one row, or as a row each if they are rows themselves.
///
///   1,0,1        "#",".","#"        "###","#.#"        11111,10001
void addItems(Sheet& sheet, const QList<DataItem>& items, TextPlace place);
/// The same, for a language in which a word without quotes is always one value. A binary number has
/// a cell for each bit.
///
///   true,false,true        WALL,0,WALL        %10000001        0b1000_0001
void addValues(Sheet& sheet, const QList<DataItem>& items, TextPlace place);

} // namespace meikyu
