#include "core/formats/Source.h"

#include "core/base/Bytes.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/rows/ByteSpelling.h"
#include "core/formats/rows/Header.h"
#include "core/model/EventTable.h"

namespace meikyu {
namespace {

using Constants = QList<std::pair<QByteArray, int>>;

constexpr int addressSpace = 0x10000;
constexpr int bytesPerRecord = 16;
constexpr int mostBytesPerLine = 32;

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

QByteArray hexRecord(int address, char type, QByteArrayView data)
{
    const QByteArray body = char(data.size()) + bigEndian(address) + type + data.toByteArray();
    return ':' + QByteArray(body + char(-byteSum(body))).toHex().toUpper() + "\r\n";
}

Constants constantsOf(const Dungeon& dungeon, const Layout& layout)
{
    Constants constants{{"MAP_WIDTH", dungeon.width()},
                        {"MAP_HEIGHT", dungeon.height()},
                        {"MAP_FLOORS", dungeon.floorCount()},
                        {"MAP_BYTES", imageSize(dungeon)}};
    if (dungeon.options().thinWalls)
        constants.emplace_back("MAP_EDGES_OFFSET", dungeon.cellCount());
    if (imageSize(dungeon) > eventTableOffset(dungeon))
        constants.emplace_back("MAP_EVENTS_OFFSET", eventTableOffset(dungeon));

    for (const KindInfo& info : kindTable) {
        if (layout.kindOf(layout.code(info.kind)) == info.kind)
            constants.emplace_back("KIND_" + QByteArray(info.id).toUpper().replace('-', '_'),
                                   layout.code(info.kind));
    }
    return constants;
}

/// Calls `heading` before each part of the image, and `line` with each row or piece of one.
template <typename Heading, typename Row>
void forEachLine(const Export& job, const Heading& heading, const Row& line)
{
    const Dungeon& dungeon = job.dungeon;
    const QByteArray image = imageOf(dungeon, job.target.layout);
    int plane = 0;
    forEachPiece(QByteArrayView(image).first(eventTableOffset(dungeon)), dungeon.cellsPerFloor(),
                 [&](QByteArrayView bytes) {
                     const int floor = plane % dungeon.floorCount();
                     heading(plane++ == floor ? floorTitle(dungeon, floor).left(60)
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

Output writeIntelHex(const Export& job)
{
    const Output image = writeBin(job);
    int address = image.addresses.first().second;
    checkAddressable(address, int(image.bytes.size()));
    QByteArray text;
    forEachPiece(image.bytes, bytesPerRecord, [&](QByteArrayView data) {
        text += hexRecord(address, 0, data);
        address += bytesPerRecord;
    });
    return {.bytes = text + hexRecord(0, 1, {}), .addresses = image.addresses};
}

Output writeAssembler(const Export& job)
{
    checkAddressable(job.target.address, imageSize(job.dungeon));
    QByteArray text =
        "; " + headerLines(job).constFirst() + "\n; A cell is KIND * 16 + mark * 8 + colour.\n\n";
    for (const auto& [name, value] : constantsOf(job.dungeon, job.target.layout))
        text += name.leftJustified(24) + "EQU " + QByteArray::number(value) + '\n';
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

Output writeC(const Export& job)
{
    QByteArray text =
        "/* " + headerLines(job).constFirst()
        + "\n   A cell is KIND * 16 + mark * 8 + colour. */\n#ifndef MEIKYU_MAP_H\n#define MEIKYU_MAP_H\n\n";
    text += "#define " + QByteArray("MAP_ADDRESS").leftJustified(24) + "0x"
          + toHex(job.target.address, 4).toLatin1() + '\n';
    for (const auto& [name, value] : constantsOf(job.dungeon, job.target.layout))
        text += "#define " + name.leftJustified(24) + QByteArray::number(value) + '\n';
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
