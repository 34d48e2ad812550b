#include "core/model/Image.h"

#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/model/EventTable.h"
#include "core/model/Limits.h"

#include <algorithm>

namespace meikyu {
namespace {

/// Replaces each byte by `convert(byte)`, which is asked once for each value.
template <typename Convert>
QByteArray translated(QByteArray bytes, const Convert& convert)
{
    std::array<char, 256> table{};
    bool changes = false;
    for (int byte = 0; byte < 256; ++byte) {
        table[byte] = char(convert(std::uint8_t(byte)));
        changes |= table[byte] != char(byte);
    }
    if (changes) {
        for (char& byte : bytes)
            byte = table[std::uint8_t(byte)];
    }
    return bytes;
}

/// A cell's byte has one code, in its high half. An edge byte has two.
enum class Codes : std::uint8_t { One, Two };

QByteArray decoded(const QByteArray& image, qsizetype offset, qsizetype length, Codes codes,
                   const Layout& layout)
{
    std::array<int, kindCount> kinds{};
    for (int code = 0; code < kindCount; ++code)
        kinds[code] = layout.kindOf(code) ? int(*layout.kindOf(code)) : -1;
    const auto low = [&](std::uint8_t byte) {
        return codes == Codes::Two ? kinds[byte % 16] : byte % 16;
    };

    QByteArray bytes = image.mid(offset, length);
    const auto bad = std::ranges::find_if(std::as_const(bytes), [&](char byte) {
        return kinds[std::uint8_t(byte) / 16] < 0 || low(byte) < 0;
    });
    if (bad != bytes.cend())
        throw Error(Tr::tr("The byte %1h at offset %2 has a code that the %3 layout lacks.")
                        .arg(toHex(std::uint8_t(*bad), 2))
                        .arg(offset + (bad - bytes.cbegin()))
                        .arg(layout.name()));
    return translated(std::move(bytes),
                      [&](std::uint8_t byte) { return kinds[byte / 16] * 16 + low(byte); });
}

/// Up to `length` bytes from `offset` of one plane of every floor, laid end to end.
QByteArray planePart(const Dungeon& dungeon, const QByteArray& (Floor::*plane)() const, int offset,
                     int length)
{
    QByteArray bytes;
    for (const Floor& floor : dungeon.floors()) {
        bytes += (floor.*plane)().mid(offset, length);
        offset -= dungeon.cellsPerFloor();
    }
    return bytes;
}

} // namespace

QByteArray imageOf(const Dungeon& dungeon, const Layout& layout)
{
    return imagePart(dungeon, layout, 0, imageSize(dungeon));
}

int imageSize(const Dungeon& dungeon)
{
    return eventTableOffset(dungeon) + eventTableLength(exportedEventCount(dungeon));
}

QByteArray imagePart(const Dungeon& dungeon, const Layout& layout, int offset, int length)
{
    QByteArray bytes = translated(planePart(dungeon, &Floor::cells, offset, length),
                                  [&](std::uint8_t byte) { return layout.encode(Cell(byte)); });
    bytes += translated(planePart(dungeon, &Floor::edges, offset - dungeon.cellCount(), length),
                        [&](std::uint8_t byte) {
                            return layout.code(Kind(byte / 16)) * 16 + layout.code(Kind(byte % 16));
                        });
    if (offset + length > eventTableOffset(dungeon))
        bytes += eventTableOf(dungeon).mid(offset - eventTableOffset(dungeon), length);
    return bytes;
}

QByteArray floorImage(const Dungeon& dungeon, const Layout& layout, int floor)
{
    return imagePart(dungeon, layout, floor * dungeon.cellsPerFloor(), dungeon.cellsPerFloor());
}

int eventTableOffset(const Dungeon& dungeon)
{
    return dungeon.cellCount() * (dungeon.options().thinWalls ? 2 : 1);
}

Dungeon dungeonFromImage(const QByteArray& image, const ImageShape& shape)
{
    const QSize size = shape.size;
    checkLimits(size.width(), size.height(), 1);
    const int area = size.width() * size.height();
    const int perFloor = shape.options.thinWalls ? 2 * area : area;
    const qsizetype length = image.size() - (shape.options.events ? eventTableLengthIn(image) : 0);
    if (length == 0 || length % perFloor != 0)
        throw Error(
            Tr::tr(
                "The map is %1 bytes long, which is not a whole number of %2x%3 floors (%4 bytes each).")
                .arg(length)
                .arg(size.width())
                .arg(size.height())
                .arg(perFloor));
    const qsizetype count = length / perFloor;
    checkLimits(size.width(), size.height(), count);

    const QByteArray cells = decoded(image, 0, count * area, Codes::One, shape.layout);
    const QByteArray edges =
        decoded(image, cells.size(), length - cells.size(), Codes::Two, shape.layout);
    QList<Floor> floors;
    for (int index = 0; index < count; ++index)
        floors.emplace_back(size, cells.mid(index * area, area), edges.mid(index * area, area));
    Dungeon dungeon(floors);
    dungeon.setOptions(shape.options);
    readEventTable(QByteArrayView(image).sliced(length), dungeon);

    return dungeon;
}

QStringList foldedByLayout(const Dungeon& dungeon, const Layout& layout)
{
    if (layout != Layout::classic())
        return {};
    std::array<int, kindCount> kinds{};
    int marks = 0;
    for (const Floor& floor : dungeon.floors()) {
        forEachPoint(floor.rect(), [&](QPoint point) {
            for (const Kind kind : {floor.at(point).kind(), floor.edge(point, Direction::North),
                                    floor.edge(point, Direction::West)})
                ++kinds[int(kind)];
            marks += int(floor.at(point).marked());
        });
    }
    QStringList lines;
    for (const KindInfo& info : kindTable) {
        const Kind becomes = layout.folded(Cell::plain(info.kind)).kind();
        if (becomes != info.kind && kinds[int(info.kind)] > 0)
            lines << Tr::tr("%1 written as %2: %3")
                         .arg(kindName(info.kind), kindName(becomes))
                         .arg(kinds[int(info.kind)]);
    }
    if (marks > 0)
        lines << Tr::tr("Marks cleared: %1").arg(marks);
    return lines;
}

Dungeon asLaidOut(const Dungeon& dungeon, const Layout& layout)
{
    DungeonOptions options = dungeon.options();
    options.events = exportedEventCount(dungeon) > 0;
    Dungeon result = dungeonFromImage(imageOf(dungeon, layout), {dungeon.size(), layout, options});
    result.setStart(dungeon.start());
    return result;
}

} // namespace meikyu
