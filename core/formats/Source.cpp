#include "core/formats/Source.h"

#include "core/base/Bytes.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/InLegend.h"
#include "core/formats/RemarkOf.h"
#include "core/formats/rows/ByteSpelling.h"
#include "core/model/EventTable.h"

namespace meikyu {
namespace {

using Constants = QList<std::pair<QByteArray, int>>;

constexpr int addressSpace = 0x10000;

constexpr int mostBytesPerLine = 32;
constexpr int nameColumns = 24;
constexpr int longestTitle = 60;

Constants constantsOf(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    const Layout& layout = job.target.layout;
    const Legend& legend = job.target.legend;
    Constants constants{{"MAP_WIDTH", dungeon.width()},
                        {"MAP_HEIGHT", dungeon.height()},
                        {"MAP_FLOORS", dungeon.floorCount()},
                        {"MAP_BYTES", imageSize(dungeon)}};
    if (dungeon.options().thinWalls)
        constants.emplace_back("MAP_EDGES_OFFSET", dungeon.cellCount());
    if (imageSize(dungeon) > eventTableOffset(dungeon))
        constants.emplace_back("MAP_EVENTS_OFFSET", eventTableOffset(dungeon));

    for (const KindInfo& info : kindTable) {
        const QByteArray name = "KIND_" + QByteArray(info.id).toUpper().replace('-', '_');
        if (legend.isEmpty() && layout.kindOf(layout.code(info.kind)) == info.kind)
            constants.emplace_back(name, layout.code(info.kind));
        else if (const std::optional<QString> value = legend.valueOf(info.kind);
                 value && legend.kindReadBack(info.kind) == info.kind)
            constants.emplace_back(name, value->toInt());
    }
    return constants;
}

/// The comment at the top, a line at a time.
QByteArrayList headingOf(const Export& job)
{
    return remarkOf(job).lines() << (job.target.legend.isEmpty()
                                         ? "A cell is KIND * 16 + mark * 8 + colour."
                                         : "A cell is its KIND.");
}

/// Calls `heading` before each part of the image, and `line` with each row or piece of one.
template <typename Heading, typename Row>
void forEachLine(const Export& job, const Heading& heading, const Row& line)
{
    const Dungeon& dungeon = job.dungeon;
    const QByteArray image = imageOf(dungeon, job.target.layout);
    // The image has a plane of cells for each floor, and then any planes of edges.
    int plane = 0;
    forEachPiece(QByteArrayView(image).first(eventTableOffset(dungeon)), dungeon.cellsPerFloor(),
                 [&](QByteArrayView bytes) {
                     const int floor = plane % dungeon.floorCount();
                     const bool isCells = plane++ < dungeon.floorCount();
                     heading(isCells ? floorTitle(dungeon, floor).left(longestTitle)
                                     : "Edges of " + floorLabel(floor));
                     forEachPiece(bytes, dungeon.width(), [&](QByteArrayView row) {
                         forEachPiece(row, mostBytesPerLine, line);
                     });
                 });
    if (image.size() > eventTableOffset(dungeon))
        heading("Events: floor, x, y, number, target floor, x, y");
    forEachPiece(QByteArrayView(image).sliced(eventTableOffset(dungeon)), eventEntryLength, line);
}

} // namespace

void checkAddressable(int address, int size)
{
    if (size > addressSpace)
        throw Error(
            Tr::tr(
                "The map's %1 bytes are more than a Z80 can address. Export fewer floors, or use a binary image or a C array.")
                .arg(size));
    if (address + size > addressSpace)
        throw Error(
            Tr::tr("At %1h the map's %2 bytes would pass FFFFh.").arg(toHex(address, 4)).arg(size)
            + ' '
            + Tr::tr("It fits at the address %1.").arg(toHex((addressSpace - size) & ~0xFF, 4)));
}

Output writeAssembler(const Export& given)
{
    const Export job = inLegendBytes(given);
    checkAddressable(job.target.address, imageSize(job.dungeon));
    QByteArray text = "; " + headingOf(job).join("\n; ") + "\n\n";
    for (const auto& [name, value] : constantsOf(job))
        text += name.leftJustified(nameColumns) + "EQU " + QByteArray::number(value) + '\n';
    text += "\n        ORG 0" + toHex(job.target.address, 4).toLatin1() + "H\nMAP:\n";

    const ByteSpelling hex([](int byte) { return '0' + toHex(byte, 2).toLatin1() + 'H'; });
    forEachLine(
        job, [&](const QString& title) { text += "; " + title.toUtf8() + '\n'; },
        [&](QByteArrayView bytes) {
            hex.append(text += "        DB ", bytes);
            text += '\n';
        });
    return {text};
}

Output writeC(const Export& given)
{
    const Export job = inLegendBytes(given);
    QByteArray text = "/* " + headingOf(job).join("\n   ")
                    + " */\n#ifndef MEIKYU_MAP_H\n#define MEIKYU_MAP_H\n\n";
    text += "#define " + QByteArray("MAP_ADDRESS").leftJustified(nameColumns) + "0x"
          + toHex(job.target.address, 4).toLatin1() + '\n';
    for (const auto& [name, value] : constantsOf(job))
        text += "#define " + name.leftJustified(nameColumns) + QByteArray::number(value) + '\n';
    text += "\nstatic const unsigned char meikyu_map[MAP_BYTES] = {\n";
    text.reserve(text.size() + 6 * qsizetype(imageSize(job.dungeon)));

    const ByteSpelling hex([](int byte) { return "0x" + toHex(byte, 2).toLatin1(); });
    forEachLine(
        job,
        [&](QString title) {
            text += "    /* " + title.replace("*/", "* /").replace("/*", "/ *").toUtf8() + " */\n";
        },
        [&](QByteArrayView bytes) {
            hex.append(text += "    ", bytes);
            text += ",\n";
        });
    text += "};\n\n#endif\n";
    return {text};
}

} // namespace meikyu
