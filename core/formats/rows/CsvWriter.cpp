#include "core/base/Bytes.h"
#include "core/formats/rows/ByteSpelling.h"
#include "core/formats/rows/Csv.h"
#include "core/formats/rows/Header.h"

namespace meikyu {

Output writeCsv(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    QByteArray text;
    text.reserve(4 * qsizetype(dungeon.cellCount()) + 4096);
    // Plain numbers would be read back as the standard layout, not wrapping, and single rows as one
    // floor.
    if (job.target.layout != Layout::standard() || dungeon.options().wraps
        || (dungeon.height() == 1 && dungeon.floorCount() > 1))
        text += headerLines(job).join("\r\n") + "\r\n";

    const ByteSpelling decimal([](int byte) { return QByteArray::number(byte); });
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        if (floor > 0)
            text += "\r\n";
        const QByteArray cells = floorImage(dungeon, job.target.layout, floor);
        forEachPiece(cells, dungeon.width(), [&](QByteArrayView row) {
            decimal.append(text, row);
            text += "\r\n";
        });
    }
    return {text};
}

} // namespace meikyu
