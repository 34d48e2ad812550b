#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/formats/InLegend.h"
#include "core/formats/RemarkOf.h"
#include "core/formats/rows/ByteSpelling.h"
#include "core/formats/rows/Csv.h"
#include "core/import/notations/Notations.h"
#include "core/model/Image.h"

namespace meikyu {
namespace {

QByteArray fieldOf(QString value)
{
    const bool needsQuotes = value.size() == 1 && QStringView(u",;\" ").contains(value.front());
    return (needsQuotes ? '"' + value.replace('"', "\"\"") + '"' : value).toUtf8();
}

QByteArray rowsOf(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    const std::array values = valuesByKind(job.target.legend);
    const ByteSpelling spelling([&](int byte) {
        return job.target.legend.isEmpty() ? QByteArray::number(byte)
                                           : fieldOf(values[int(Cell(std::uint8_t(byte)).kind())]);
    });
    QByteArray text;
    text.reserve(4 * qsizetype(dungeon.cellCount()) + 4096);
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        if (floor > 0)
            text += "\r\n";
        forEachPiece(floorImage(dungeon, job.target.layout, floor), dungeon.width(),
                     [&](QByteArrayView row) {
                         spelling.append(text, row);
                         text += "\r\n";
                     });
    }
    return text;
}

bool hasCell(const Dungeon& dungeon, bool (*test)(Kind))
{
    return std::ranges::any_of(dungeon.floors(), [&](const Floor& floor) {
        return std::ranges::any_of(floor.cells(),
                                   [&](char byte) { return test(Cell(byte).kind()); });
    });
}

/// Plain numbers are read as bytes in the standard layout if they have both walls and open cells.
/// They do not wrap, and single rows are one floor or no map at all.
bool speakForThemselves(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    return job.target.layout == Layout::standard() && !dungeon.options().wraps
        && dungeon.height() > 1 && hasCell(dungeon, isSolid) && hasCell(dungeon, isOpen);
}

/// Rows in a legend are for a game that knows nothing of remarks, so they go without one unless
/// Meikyu would silently take them for another map. Being asked for the legend does no harm.
bool wouldBeMisread(const QByteArray& rows, const Export& job)
{
    try {
        const Dungeon read =
            readSection(tableSections({.bytes = rows, .progress = job.progress}), {}).dungeon;
        const auto isSame = [&](char back, char written) {
            return Cell(back).kind() == job.target.legend.kindReadBack(Cell(written).kind());
        };
        return read.size() != job.dungeon.size()
            || !std::ranges::equal(imageOf(read), imageOf(job.dungeon), isSame);
    } catch (const Error&) {
        return false;
    }
}

} // namespace

Output writeCsv(const Export& job)
{
    const QByteArray rows = rowsOf(job);
    if (job.target.legend.isEmpty() ? speakForThemselves(job) : !wouldBeMisread(rows, job))
        return {rows};
    return {remarkOf(job).lines().join("\r\n") + "\r\n" + rows};
}

} // namespace meikyu
