#include "core/import/GridSections.h"
#include "core/import/notations/Notations.h"
#include "core/import/notations/TiledMap.h"
#include "core/import/notations/TiledTiles.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

Grid gridOf(const TiledMap& map, const TiledMap::Layer& layer)
{
    Grid grid = Grid::ofNumbers(layer.tiles, layer.size.width());
    grid.name = Tr::tr("the layer \"%1\"").arg(layer.name);
    grid.solidNumbers = map.solidTiles;
    return grid;
}

/// Which of the `count` tiles from `first` each cell has. No tile is the same as the first.
QByteArray codesIn(const TiledMap::Layer& layer, quint32 first, quint32 count)
{
    QByteArray codes;
    for (const quint32 tile : layer.tiles) {
        if (tile != 0 && (tile < first || tile >= first + count))
            throw Error(Tr::tr("The layer \"%1\" has a tile at (%2,%3) that does not belong on it.")
                            .arg(layer.name)
                            .arg(codes.size() % layer.size.width())
                            .arg(codes.size() / layer.size.width()));
        codes += char(tile == 0 ? 0 : tile - first);
    }
    return codes;
}

Floor floorOf(const QList<TiledMap::Layer>& layers)
{
    static const QRegularExpression label(R"(^B\d+ ?)");
    QByteArray edges;
    if (layers.size() > 1) {
        edges = codesIn(layers[1], tiled::firstNorthTile, kindCount);
        std::ranges::transform(
            edges, codesIn(layers[2], tiled::firstWestTile, kindCount), edges.begin(),
            [](char north, char west) { return char(north * kindCount + west); });
    }
    Floor floor(layers[0].size, codesIn(layers[0], tiled::firstCellTile, 256), edges);
    floor.setName(QString(layers[0].name).remove(label));
    return floor;
}

void addObject(Dungeon& dungeon, Position place, const TiledMap::Properties& properties)
{
    if (!dungeon.contains(place))
        return;
    if (const std::optional<Direction> facing = directionFromId(properties["start"])) {
        dungeon.setStart(place.turnedTo(*facing));
        return;
    }
    Event event{.note = properties["note"]};
    if (properties.contains("number"))
        event.number = std::uint8_t(properties["number"].toInt());
    const Position target{properties["targetX"].toInt(), properties["targetY"].toInt(),
                          properties["targetFloor"].toInt() - 1};
    if (dungeon.contains(target))
        event.target = target;
    dungeon.setEvent(place, event);
}

FoundMap readOwn(const TiledMap& map, const Remark& remark)
{
    const int layersPerFloor = remark.has.thinWalls ? 3 : 1;
    const auto isAsLarge = [&](const TiledMap::Layer& layer) {
        return layer.size == map.layers.first().size;
    };
    if (map.layers.isEmpty() || map.layers.size() % layersPerFloor != 0
        || !std::ranges::all_of(map.layers, isAsLarge))
        throw Error(Tr::tr(
            "The layers do not make whole floors. Each floor needs one for its cells and, with thin walls, two for its edges."));
    QList<Floor> floors;
    for (qsizetype first = 0; first < map.layers.size(); first += layersPerFloor)
        floors << floorOf(map.layers.mid(first, layersPerFloor));
    Dungeon dungeon(floors);
    dungeon.setOptions(remark.has);
    for (const TiledMap::Object& object : map.objects)
        addObject(dungeon, Position::at(object.cell, object.layersBefore / layersPerFloor - 1),
                  object.properties);
    return {dungeon, remark.address};
}

} // namespace

Sections tiledSections(const Input& input)
{
    const TiledMap map = TiledMap::read(input.bytes, input.progress);
    if (const std::optional<Remark> remark =
            Remark::read(map.properties[tiled::remarkProperty], {}))
        return {{.label = "Meikyu",
                 .read = [map, remark](const ReadOptions&) { return readOwn(map, *remark); }}};
    QList<Grid> grids;
    for (const TiledMap::Layer& layer : map.layers)
        grids << gridOf(map, layer);
    return sectionsOf(grids, input.options);
}

} // namespace meikyu
