#pragma once

#include "core/formats/basic/DataLines.h"
#include "core/formats/rows/Header.h"

// Groups a listing's DATA into runs, each of which may be one map.

namespace meikyu {

/// What a DATA line mostly holds. A line with a slip in it still counts, and is refused later.
enum class DataForm : std::uint8_t { Other, Symbols, Colours, Numbers, HexRow };

struct DataRow : DataLine {
    DataForm form = DataForm::Other;
    qsizetype cells = 0;
};

struct DataRun {
    Header header;
    DataForm form;
    QList<DataRow> rows;

    bool couldBeAMap() const { return form != DataForm::Other && form != DataForm::Colours; }
};

QList<DataRun> dataRunsOf(const QList<DataLine>& lines, const ReadOptions& options);

} // namespace meikyu
