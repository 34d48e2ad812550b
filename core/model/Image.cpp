#include "core/model/Image.h"

#include "core/model/Error.h"
#include "core/model/Hex.h"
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

QByteArray decodedCells(const QByteArray& bytes, const Layout& layout)
{
    std::array<bool, kindCount> known{};
    for (int code = 0; code < kindCount; ++code)
        known[code] = layout.kindOf(code).has_value();
    const auto bad =
        std::ranges::find_if(bytes, [&](char byte) { return !known[std::uint8_t(byte) / 16]; });
    if (bad != bytes.end())
        throw Error(Tr::tr("The byte %1h at offset %2 has a code that the %3 layout lacks.")
                        .arg(toHex(std::uint8_t(*bad), 2))
                        .arg(bad - bytes.begin())
                        .arg(layout.id));
    return translated(
        bytes, [&](std::uint8_t byte) { return layout.decode(byte).value_or(Cell()).byte(); });
}

} // namespace

QByteArray imageOf(const Dungeon& dungeon)
{
    return imagePart(dungeon, 0, imageSize(dungeon));
}

QByteArray imagePart(const Dungeon& dungeon, int offset, int length)
{
    const Layout& layout = dungeon.exports().layout;
    QByteArray cells;
    cells.reserve(length);
    for (const Floor& floor : dungeon.floors()) {
        cells += floor.cells().mid(offset, length);
        offset -= dungeon.cellsPerFloor();
    }
    return translated(std::move(cells),
                      [&](std::uint8_t byte) { return layout.encode(Cell(byte)); });
}

int imageSize(const Dungeon& dungeon)
{
    return dungeon.cellCount();
}

Dungeon dungeonFromImage(const QByteArray& image, const ImageShape& shape)
{
    checkLimits(shape.size.width(), shape.size.height(), 1);
    const int area = shape.size.width() * shape.size.height();
    if (image.isEmpty() || image.size() % area != 0)
        throw Error(
            Tr::tr(
                "The map is %1 bytes long, which is not a whole number of %2x%3 floors (%4 bytes each).")
                .arg(image.size())
                .arg(shape.size.width())
                .arg(shape.size.height())
                .arg(area));
    const qsizetype count = image.size() / area;
    checkLimits(shape.size.width(), shape.size.height(), count);

    const QByteArray cells = decodedCells(image, shape.layout);
    QList<Floor> floors;
    for (int index = 0; index < count; ++index)
        floors.emplace_back(shape.size, cells.mid(index * area, area));
    Dungeon dungeon(floors);
    if (shape.layout.isCustom())
        dungeon.editExports().customLayout = shape.layout;
    return dungeon;
}

QStringList foldedByLayout(const Dungeon& dungeon)
{
    const Layout& layout = dungeon.exports().layout;
    if (layout != Layout::classic())
        return {};
    std::array<int, kindCount> kinds{};
    int marks = 0;
    for (const Floor& floor : dungeon.floors()) {
        forEachPoint(floor.rect(), [&](QPoint point) {
            ++kinds[int(floor.at(point).kind())];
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

Dungeon exportedPart(const Dungeon& dungeon)
{
    const std::optional<int> floor = dungeon.exports().onlyFloor;
    if (!floor)
        return dungeon;
    if (*floor < 0 || *floor >= dungeon.floorCount())
        throw Error(Tr::tr("There is no floor %1: the floors are 1 to %2.")
                        .arg(*floor + 1)
                        .arg(dungeon.floorCount()));
    Dungeon part = dungeon;
    part.setFloors({dungeon.floor(*floor)});
    part.editExports().onlyFloor.reset();
    part.movePlaces([&](Position place) {
        return place.floor == *floor ? std::optional(Position::at(place.point(), 0, place.facing))
                                     : std::nullopt;
    });
    return part;
}

} // namespace meikyu
