#include "core/formats/rows/ByteSpelling.h"
#include "core/formats/rows/Csv.h"
#include "core/formats/rows/Header.h"
#include "core/pc8001/Bytes.h"

namespace meikyu {

Output writeCsv(const Dungeon& dungeon, const WriteOptions& /*options*/)
{
    QByteArray text;
    text.reserve(4 * qsizetype(dungeon.cellCount()) + 4096);
    // Plain numbers would be read back as the standard layout, not wrapping, and single rows as one
    // floor.
    if (dungeon.exports().layout != Layout::standard() || dungeon.options().wraps
        || (dungeon.height() == 1 && dungeon.floorCount() > 1))
        text += headerLines(dungeon).join("\r\n") + "\r\n";

    const ByteSpelling decimal([](int byte) { return QByteArray::number(byte); });
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        if (floor > 0)
            text += "\r\n";
        const QByteArray cells = floorImage(dungeon, floor);
        pc8001::forEachPiece(cells, dungeon.width(), [&](QByteArrayView row) {
            decimal.append(text, row);
            text += "\r\n";
        });
    }
    return {text};
}

} // namespace meikyu
