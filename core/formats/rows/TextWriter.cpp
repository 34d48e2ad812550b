#include "core/base/Hex.h"
#include "core/formats/InLegend.h"
#include "core/formats/RemarkOf.h"
#include "core/formats/rows/Text.h"
#include "core/import/Symbols.h"

namespace meikyu {

Output writeText(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    const Layout& layout = job.target.layout;
    const Symbols symbols(layout);
    QByteArray text;
    for (const QByteArray& line : remarkOf(job).lines())
        text += "; " + line + '\n';

    const auto addBlock = [&](const Floor& floor, const auto& spell) {
        std::array<char, 256> spelling{};
        for (int byte = 0; byte < 256; ++byte)
            spelling[byte] = spell(layout.folded(Cell(std::uint8_t(byte))));
        text += '\n';
        for (int y = 0; y < dungeon.height(); ++y) {
            char* row = text.append(dungeon.width() + 1, '\n').end() - dungeon.width() - 1;
            for (int x = 0; x < dungeon.width(); ++x)
                row[x] = spelling[floor.at({x, y}).byte()];
        }
    };
    for (const Floor& floor : dungeon.floors()) {
        if (!job.target.legend.isEmpty()) {
            text += '\n' + rowsInLegend(floor, job.target.legend).join('\n').toUtf8() + '\n';
            continue;
        }
        addBlock(floor, [&](Cell cell) { return symbols.visible(cell.kind()); });
        addBlock(floor, [](Cell cell) { return hexDigits[cell.shade()]; });
    }
    return {text};
}

} // namespace meikyu
