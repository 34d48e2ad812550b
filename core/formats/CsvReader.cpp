#include "core/formats/Csv.h"
#include "core/formats/Numbers.h"
#include "core/formats/SymbolMap.h"
#include "core/formats/Table.h"
#include "core/model/Limits.h"

#include <algorithm>

namespace meikyu {
namespace {

using Fields = QList<QStringView>;

enum class Role : std::uint8_t { Gap, Title, Numbers, Symbols };

/// True for a row of column numbers whose corner is empty or a word: "", 0, 1, 2.
bool isColumnHeading(const Fields& fields)
{
    if (fields.size() < 4 || looksLikeNumber(fields[0]) || (fields[1] != u"0" && fields[1] != u"1"))
        return false;
    for (qsizetype index = 2; index < fields.size(); ++index) {
        if (fields[index].toInt() != fields[1].toInt() + index - 1)
            return false;
    }
    return true;
}

class Reader {
public:
    Reader(const Table& table, const ReadOptions& options)
        : table_(table), options_(options), header_(options)
    {
        for (const Line& record : table.records())
            roles_ << (header_.read(record.text, record.place) ? Role::Gap : Role::Title);
        symbols_ = Symbols(header_.layout());
        for (qsizetype index = 0; index < roles_.size(); ++index) {
            if (roles_[index] != Role::Gap)
                roles_[index] = survey(table.records()[index]);
        }
    }

    Imported read() const
    {
        Grid bytes;
        SymbolMap map(header_);
        QStringList notes;
        const bool hasSymbols = roles_.contains(Role::Symbols);
        const int radix = options_.radix != 0 ? options_.radix : evidence_.radix().value_or(10);
        for (qsizetype index = 0; index < roles_.size(); ++index) {
            const Line& record = table_.records()[index];
            const Fields fields = table_.fieldsOf(record).mid(margin_);
            if (roles_[index] == Role::Symbols) {
                map.addSymbols(symbolRow(record), record.place);
            } else if (roles_[index] == Role::Numbers && hasSymbols) {
                map.addColours(fields, record.place);
            } else if (roles_[index] == Role::Numbers) {
                bytes.addRow(byteRow(fields, radix, record.place), record.place);
            } else {
                bytes.endFloor();
                map.endFloor();
            }
            if (roles_[index] == Role::Title)
                noteTitle(notes, record);
        }
        if (!hasSymbols && bytes.isEmpty())
            throw Error(Tr::tr(
                "There are no rows of numbers or map symbols here. If the text is not UTF-8, name its encoding."));
        return {hasSymbols ? map.dungeon() : header_.dungeonFrom(bytes), notes};
    }

private:
    /// Finds a record's role, and notes what it shows of the table's margin, width and radix.
    Role survey(const Line& record)
    {
        const Fields all = table_.fieldsOf(record);
        if (all.isEmpty())
            return Role::Gap;
        if (width_ == 0 && isColumnHeading(all)) {
            hasRowLabels_ = true;
            return Role::Title;
        }
        const qsizetype first = std::find_if(all.begin() + int(hasRowLabels_), all.end(),
                                             [](QStringView field) { return !field.isEmpty(); })
                              - all.begin();
        const Fields fields = all.mid(first);
        const Role role = roleOf(fields);
        if (role == Role::Title)
            return role;

        if ((cells_ += fields.size()) > 2 * maxCells)
            throw record.place.error(
                Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
        margin_ = std::min(margin_, first);
        width_ = std::max(width_, all.size());
        for (const QStringView field : fields)
            evidence_.add(field);
        return role;
    }

    Role roleOf(const Fields& fields) const
    {
        qsizetype filled = 0;
        qsizetype numbers = 0;
        qsizetype kinds = 0;
        for (const QStringView field : fields) {
            filled += int(!field.isEmpty());
            if (looksLikeNumber(field)
                || (field.size() == 1 && field[0].unicode() > 0x7F
                    && Symbols::shadeOf(field[0]) >= 0))
                ++numbers;
            else if (field.size() == 1 && symbols_.kindOf(field[0]))
                ++kinds;
        }
        if (2 * numbers > filled)
            return Role::Numbers;
        return 2 * kinds > filled ? Role::Symbols : Role::Title;
    }

    /// Among symbols, an empty cell is a passage, at the end of a row too.
    QString symbolRow(const Line& record) const
    {
        QString row;
        for (const QStringView field : table_.allFieldsOf(record).mid(margin_, width_ - margin_)) {
            if (field.size() > 1)
                throw record.place.unknown(
                    field.front(),
                    Tr::tr("%1 at x=%2 is not a map symbol.").arg(excerpt(field)).arg(row.size()));
            row += field.isEmpty() ? QChar(' ') : field.front();
        }
        return row;
    }

    static QByteArray byteRow(const Fields& fields, int radix, Place place)
    {
        QByteArray row(fields.size(), 0);
        std::ranges::transform(fields, row.begin(),
                               [&](QStringView field) { return byteOf(field, radix, place); });
        return row;
    }

    const Table& table_;
    const ReadOptions& options_;
    Header header_;
    Symbols symbols_;
    QList<Role> roles_;
    RadixEvidence evidence_;
    bool hasRowLabels_ = false;
    qsizetype margin_ = maxCells; ///< Columns to the left of the map.
    qsizetype width_ = 0;         ///< Columns up to the map's right side.
    qsizetype cells_ = 0;
};

} // namespace

Imported readCsv(const Input& input)
{
    const QString text = decodeText(input.bytes, input.options.encoding);
    const Table table(text);
    return Reader(table, input.options).read();
}

} // namespace meikyu
