#include "core/formats/rows/SymbolMap.h"
#include "core/formats/rows/Text.h"
#include "core/model/Limits.h"

#include <QMap>

#include <algorithm>

namespace meikyu {
namespace {

enum class Role : std::uint8_t { Gap, Title, Symbols, Colours };

struct Row {
    Line line;
    Role role;

    bool isMap() const { return role == Role::Symbols || role == Role::Colours; }
    qsizetype length() const { return line.text.trimmed().size(); }
};

bool isSeparator(QChar character)
{
    return character.isSpace() || character == ',';
}

QList<QStringView> itemsOf(QStringView text)
{
    QList<QStringView> items;
    for (const QChar* start = text.begin();
         (start = std::find_if_not(start, text.end(), isSeparator)) != text.end();
         start = items.last().end())
        items.emplace_back(start, std::find_if(start, text.end(), isSeparator));
    return items;
}

/// What a line is mostly made of. A row with a slip in it is still a row, and is refused as one.
Role roleOf(const Line& line, const Symbols& symbols)
{
    qsizetype total = 0;
    qsizetype kinds = 0;
    qsizetype shades = 0;
    qsizetype undecoded = 0;
    for (const QChar character : line.text) {
        if (isSeparator(character))
            continue;
        ++total;
        kinds += int(symbols.kindOf(character).has_value());
        shades += int(Symbols::shadeOf(character) >= 0);
        undecoded += int(character == QChar::ReplacementCharacter);
    }
    if (total == 0)
        return Role::Gap;
    if (2 * std::max(kinds + undecoded, shades) <= total)
        return Role::Title;
    return shades > kinds + undecoded ? Role::Colours : Role::Symbols;
}

/// Sorts the lines into the rows of a map and the matter around them.
class Reader {
public:
    Reader(const QList<Line>& lines, const ReadOptions& options) : header_(options)
    {
        for (const Line& line : lines) {
            if (line.text.size() > 16 * maxSide)
                throw line.place.error(
                    Tr::tr("This row is longer than the limit of %1 cells.").arg(maxSide));
            rows_ << Row{line, header_.read(line.text, line.place) ? Role::Gap : Role::Title};
        }
        const Symbols symbols(header_.layout());
        for (Row& row : rows_) {
            if (row.role != Role::Gap)
                row.role = roleOf(row.line, symbols);
        }
        width_ = header_.size() ? header_.size()->width() : usualLength();
        correctRoles();
        if (header_.wasFound())
            assignRolesByPosition();
    }

    Imported read() const
    {
        SymbolMap map(header_);
        QStringList notes;
        const qsizetype indent = commonIndent();
        for (const Row& row : rows_) {
            const auto& [text, place] = row.line;
            if (row.role == Role::Symbols)
                map.addSymbols(withoutSpareSpaces(text.sliced(indent)), place);
            else if (row.role == Role::Colours && std::ranges::any_of(text.trimmed(), isSeparator))
                map.addColours(itemsOf(text), place);
            else if (row.role == Role::Colours)
                map.addColours(text.trimmed(), place);
            else
                map.endFloor();
            if (row.role == Role::Title)
                noteTitle(notes, row.line);
        }
        if (map.isEmpty())
            throw Error(Tr::tr(
                "There are no rows of map symbols here. If the text is not UTF-8, name its encoding."));
        return {map.project(), notes};
    }

private:
    qsizetype usualLength() const
    {
        QMap<qsizetype, int> counts;
        for (const Row& row : rows_) {
            if (row.role == Role::Symbols
                || (row.role == Role::Colours
                    && !std::ranges::any_of(row.line.text.trimmed(), isSeparator)))
                ++counts[row.length()];
        }
        return counts.isEmpty() ? 0 : std::max_element(counts.begin(), counts.end()).key();
    }

    Role roleAt(qsizetype index) const
    {
        return index >= 0 && index < rows_.size() ? rows_[index].role : Role::Gap;
    }

    /// True for a title that is made of a map's characters, such as "TOP", "2F" or an underline.
    bool isDisguisedTitle(qsizetype index, bool doubleSpaced) const
    {
        const Row& row = rows_[index];
        const QStringView text = row.line.text.trimmed();
        if (roleAt(index - 1) == Role::Title && text.count(u'=') == text.size())
            return true;
        const bool alone = roleAt(index - 1) != row.role && roleAt(index + 1) != row.role;
        const bool isNarrow = doubleSpaced ? 2 * row.length() <= width_ : row.length() != width_;
        return isNarrow && (alone || (2 * row.length() < width_ + 2 && isFloorNumber(text)));
    }

    /// True for a line that touches the symbols and is as wide, but is damaged past recognition.
    bool isDamagedRow(qsizetype index) const
    {
        const QString text = rows_[index].line.text.trimmed().toString();
        if (text.size() != width_ || std::ranges::any_of(text, [](QChar c) { return c.isDigit(); }))
            return false;
        const bool isWord =
            text.front().isLetter()
            && roleOf({text.toUpper(), {}}, Symbols(header_.layout())) != Role::Symbols;
        return roleAt(index - 1) == Role::Symbols
            || (roleAt(index + 1) == Role::Symbols && !isWord && text.count('-') < width_);
    }

    /// True for a line of spaces that is as wide as the symbols above and below it.
    bool isRowOfPassages(qsizetype index) const
    {
        return roleAt(index - 1) == Role::Symbols && roleAt(index + 1) == Role::Symbols
            && rows_[index].line.isBlank()
            && rows_[index].line.text.size() == rows_[index - 1].line.text.size();
    }

    void correctRoles()
    {
        const bool doubleSpaced =
            std::ranges::adjacent_find(
                rows_, [](const Row& a, const Row& b) { return a.isMap() && b.isMap(); })
            == rows_.end();
        for (qsizetype index = 0; index < rows_.size(); ++index) {
            Role& role = rows_[index].role;
            if (rows_[index].isMap() && !header_.wasFound()
                && isDisguisedTitle(index, doubleSpaced))
                role = Role::Title;
            else if (role == Role::Title ? isDamagedRow(index) : isRowOfPassages(index))
                role = Role::Symbols;
        }
    }

    /// A row of Ds could be ladders or colours. In Meikyu's own text, its place settles which.
    void assignRolesByPosition()
    {
        const int height = header_.size()->height();
        const auto count = std::ranges::count_if(rows_, &Row::isMap);
        if (count != 2 * height * header_.floorCount())
            return;
        int index = 0;
        for (Row& row : rows_) {
            if (row.isMap())
                row.role = index++ / height % 2 == 0 ? Role::Symbols : Role::Colours;
        }
    }

    qsizetype commonIndent() const
    {
        qsizetype indent = maxSide;
        for (const Row& row : rows_) {
            if (row.isMap())
                indent = std::min<qsizetype>(indent,
                                             std::ranges::find_if_not(row.line.text, [](QChar c) {
                                                 return c.isSpace();
                                             }) - row.line.text.begin());
        }
        return indent;
    }

    /// Spaces within the map's width are passages; those beyond it are nothing.
    QStringView withoutSpareSpaces(QStringView text) const
    {
        while (text.size() > width_ && text.back().isSpace())
            text.chop(1);
        return text;
    }

    Header header_;
    QList<Row> rows_;
    qsizetype width_ = 0;
};

} // namespace

Imported readText(const Input& input)
{
    const QString text = decodeText(input.bytes, input.options.encoding);
    return Reader(linesOf(text), input.options).read();
}

} // namespace meikyu
