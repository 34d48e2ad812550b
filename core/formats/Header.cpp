#include "core/formats/Header.h"

#include "core/pc8001/Memory.h"

namespace meikyu {

QByteArrayList headerLines(const Dungeon& dungeon)
{
    const ExportSettings& exports = dungeon.exports();
    const QStringList words{"MEIKYU", dimensionsLabel(dungeon), exports.layout.id,
                            pc8001::basicHex(exports.address)};
    return {words.join(' ').toUpper().toLatin1()};
}

} // namespace meikyu
