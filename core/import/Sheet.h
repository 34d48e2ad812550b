#pragma once

#include "core/import/Remark.h"
#include "core/import/Values.h"

namespace meikyu {

/// What stands between a row and the one before it, from the slightest to the strongest.
enum class Gap : std::uint8_t {
    None,
    Slight, ///< A jump in line numbers, or a blank line in a program: perhaps a new floor.
    Clear,  ///< A remark, a title, or a blank line in a table or a text: a new floor.
    Code,   ///< Other statements: another table altogether.
};

/// One line's worth of values.
struct Row {
    QList<ValueId> cells;
    TextPlace place;
    Gap gap = Gap::None;
    bool isList = false;            ///< Its values were separated, and not one to a character.
    QString fault;                  ///< Why it cannot be trusted, should it be part of the map.
    std::shared_ptr<Remark> remark; ///< Meikyu's own, if one stands before this row.

    int index = 0; ///< Among the rows of its sheet, once they are being grouped.

    int width() const { return int(cells.size()); }
};

/// All the rows of values in a file, whatever its notation. Each notation's finder fills one in,
/// and knows nothing of maps.
class Sheet {
public:
    /// How far the lines of a notation can be taken at their word.
    enum class Style : std::uint8_t {
        Program, ///< Every row is meant as data, but a map's rows may run on from line to line.
        Table,   ///< A row may be a title.
        Text,    ///< So it may here, and spaces may be margins.
    };

    Sheet(Style notation, Progress watcher) : style(notation), progress_(std::move(watcher)) {}

    /// A row with a value for each character.
    Row& addCharacters(QStringView text, TextPlace place);
    Row& addItems(const QList<QStringView>& items, TextPlace place);
    void addGap(Gap gap) { next_.gap = std::max(next_.gap, gap); }
    /// Takes in a comment if it is one of Meikyu's remarks, and says whether it is.
    bool readRemark(QStringView comment, TextPlace place);
    /// The last of those so far, or null.
    const Remark* latestRemark() const { return latest_.get(); }

    /// True if one of those is still waiting for its first row.
    bool awaitsRemarkedRows() const { return next_.remark != nullptr; }

    Style style;
    std::shared_ptr<Values> values = std::make_shared<Values>();
    QList<Row> rows;
    QStringList notes;

private:
    Row& add(QList<ValueId> cells, TextPlace place);

    Progress progress_;
    Row next_;
    std::shared_ptr<Remark> latest_;
    qsizetype cellCount_ = 0;
};

} // namespace meikyu
