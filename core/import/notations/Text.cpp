#include "core/import/Encoding.h"
#include "core/import/GridSections.h"
#include "core/import/notations/Notations.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

/// Room for the widest map however it is indented, spaced out or drawn.
constexpr qsizetype longestLine = 16 * maxSide;

QStringView withoutLastSpaces(QStringView text)
{
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

/// Runs of lines with no blank one among them. A line of spaces as long as those above and below it
/// is a row of passages.
QList<QList<Line>> paragraphsOf(const QList<Line>& lines)
{
    QList<QList<Line>> paragraphs(1);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        if (line.text.size() > longestLine)
            throw line.place.error(
                Tr::tr("This row is longer than the limit of %1 cells.").arg(maxSide));
        const bool isPassages = !paragraphs.last().isEmpty()
                             && line.text.size() == lines[index - 1].text.size()
                             && !lines.value(index + 1).isBlank();
        if (!line.isBlank() || isPassages)
            paragraphs.last() << line;
        else if (!paragraphs.last().isEmpty())
            paragraphs.emplace_back();
    }
    return paragraphs;
}

/// The length that most lines have without their last spaces.
qsizetype usualLengthOf(const QList<Line>& lines)
{
    QMap<qsizetype, int> counts;
    qsizetype usual = 0;
    for (const Line& line : lines) {
        const qsizetype length = withoutLastSpaces(line.text).size();
        if (const int count = ++counts[length];
            std::pair(count, length) > std::pair(counts.value(usual), usual))
            usual = length;
    }
    return usual;
}

/// The items of a row of colours that has separators: "7, 0, 15" or "7 0 7". Empty for any other
/// row.
QList<QStringView> numbersIn(QStringView text)
{
    static const QRegularExpression list(
        R"(^\s*\w{1,2}(?:(?:\s*,\s*\w{1,2})+,?|(?: {1,2}\d{1,2}){2,})\s*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    if (!text.contains(',') && !text.trimmed().contains(' '))
        return {};
    if (!text.toString().contains(list)
        || (!text.contains(',') && !text.trimmed().front().isDigit()))
        return {};
    QList<QStringView> items = text.split(text.contains(',') ? ',' : ' ', Qt::SkipEmptyParts);
    for (QStringView& item : items)
        item = item.trimmed();
    return items;
}

void addParagraph(Sheet& sheet, const QList<Line>& lines, const ReadOptions& options)
{
    const qsizetype width =
        std::max<qsizetype>(usualLengthOf(lines), options.size ? options.size->width() : 0);
    for (const Line& line : lines) {
        // Files of Sokoban levels number them as "; 17".
        if (sheet.readRemark(line.text, line.place)
            || (sheet.latestRemark() == nullptr && line.text.startsWith(u"; ")))
            sheet.addGap(Gap::Clear);
        else if (const QList<QStringView> numbers = numbersIn(line.text); !numbers.isEmpty())
            sheet.addItems(numbers, line.place);
        else // Spaces within the map's width are passages; those beyond it are nothing.
            sheet.addCharacters(
                line.text.left(std::max(width, withoutLastSpaces(line.text).size())), line.place);
    }
    sheet.addGap(Gap::Clear);
}

/// Meikyu's text in a legend may have any symbols, so every line is a row, as it stands.
std::optional<Sheet> sheetInLegend(const QList<Line>& lines, const Progress& progress)
{
    Sheet sheet(Sheet::Style::Program, progress);
    for (const Line& line : lines) {
        const Remark* remark = sheet.latestRemark();
        if (line.text.isEmpty() || sheet.readRemark(line.text, line.place))
            continue;
        if (remark == nullptr || remark->legend.isEmpty())
            return std::nullopt;
        // An editor may have taken the spaces from the end of a line, or added some.
        const QString row = withoutLastSpaces(line.text).toString();
        const bool hasSpaces = remark->legend.kindOf(" ", {}).has_value();
        sheet.addCharacters(row.leftJustified(hasSpaces ? remark->size.width() : 0), line.place);
    }
    return sheet;
}

} // namespace

Sections textSections(const Input& input)
{
    const QString text = decodeText(input.bytes, input.options.encoding);
    const QList<Line> lines = linesOf(text);
    if (std::optional<Sheet> inLegend = sheetInLegend(lines, input.progress))
        return sectionsOf(std::move(*inLegend), input.options);

    Sheet sheet(Sheet::Style::Text, input.progress);
    for (const QList<Line>& paragraph : paragraphsOf(lines))
        addParagraph(sheet, paragraph, input.options);
    return sectionsOf(std::move(sheet), input.options);
}

} // namespace meikyu
