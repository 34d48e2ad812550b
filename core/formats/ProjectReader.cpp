#include "core/formats/JsonNode.h"
#include "core/formats/Project.h"
#include "core/formats/Symbols.h"
#include "core/model/Hex.h"
#include "core/model/Limits.h"

#include <QDir>
#include <QFileInfo>

#include <climits>

namespace meikyu {
namespace {

void checkVersion(const JsonNode& root)
{
    if (root["format"].textOr({}) != "meikyu")
        throw Error(Tr::tr("This is not a Meikyu project."));
    const int version = root["version"].number(1, INT_MAX);
    if (version > projectVersion)
        throw Error(
            Tr::tr(
                "The project was saved by a newer Meikyu, in format version %1; this one reads up to version %2. Update Meikyu to open it.")
                .arg(version)
                .arg(projectVersion));
}

/// Appends the cells of a row: its symbols, a space, and its colour digits.
void readRow(const JsonNode& node, int width, const Symbols& symbols, QByteArray& cells)
{
    const QString row = node.text();
    if (row.size() != 2 * width + 1 || row[width] != ' ')
        throw node.error(
            Tr::tr("a row needs %1 symbols, a space and %1 colour digits.").arg(width));
    char* cell = cells.append(width, 0).end() - width;
    for (int x = 0; x < width; ++x) {
        const std::optional<Kind> kind = symbols.kindOf(row[x]);
        const int shade = hexValue(row[width + 1 + x].unicode());
        if (!kind || shade < 0)
            throw node.error(Tr::tr("\"%1\" at x=%2 is not a symbol or colour that Meikyu knows.")
                                 .arg(row[kind ? width + 1 + x : x])
                                 .arg(x));
        cell[x] = char(Cell::plain(*kind).withShade(shade).byte());
    }
}

Floor readFloor(const JsonNode& node, QSize size)
{
    const QList<JsonNode> rows = node["rows"].items();
    if (rows.size() != size.height())
        throw node.error(
            Tr::tr("the floor has %1 rows instead of %2.").arg(rows.size()).arg(size.height()));
    const Symbols symbols;
    QByteArray cells;
    cells.reserve(size.width() * size.height());
    for (const JsonNode& row : rows)
        readRow(row, size.width(), symbols, cells);
    Floor floor(size, cells);
    floor.setName(node["name"].textOr({}));
    return floor;
}

Position readPosition(const JsonNode& node, const Dungeon& dungeon)
{
    const std::optional<Direction> facing = directionFromId(node["facing"].textOr("north"));
    if (!facing)
        throw node["facing"].error(Tr::tr("north, east, south or west is needed here."));
    return {node["x"].number(0, dungeon.width() - 1), node["y"].number(0, dungeon.height() - 1),
            node["floor"].number(1, dungeon.floorCount()) - 1, *facing};
}

QString readPath(const JsonNode& node, const QString& projectPath)
{
    const QString path = node.textOr({});
    return path.isEmpty() ? path
                          : QDir::cleanPath(QFileInfo(projectPath).dir().absoluteFilePath(path));
}

ExportSettings readExports(const JsonNode& node, const Dungeon& dungeon, const QString& projectPath)
{
    ExportSettings exports;
    exports.format = formatNamed(node["format"].textOr(exports.format)).id;
    exports.path = readPath(node["path"], projectPath);
    exports.address = parseAddress(node["address"].textOr(toHex(exports.address, 4)));
    if (const JsonNode custom = node["customLayout"]; custom.exists())
        exports.customLayout = Layout::custom(custom["codes"].text(), custom["symbols"].text());
    exports.layout = exports.layoutNamed(node["layout"].textOr(exports.layout.id));
    exports.programPath = readPath(node["program"], projectPath);
    exports.programEncoding = node["programEncoding"].textOr({});
    exports.tapeName = node["tapeName"].textOr({});
    if (node["floor"].exists())
        exports.onlyFloor = node["floor"].number(1, dungeon.floorCount()) - 1;
    exports.firstLine = node["firstLine"].numberOr(exports.firstLine, 0, maxLineNumber);
    exports.lineStep = node["lineStep"].numberOr(exports.lineStep, 1, maxLineNumber);
    return exports;
}

PlaySettings readPlay(const JsonNode& node)
{
    PlaySettings play;
    for (int rate = 0; rate < int(play.chances.size()); ++rate)
        play.chances[rate] =
            node["chances"][infoOf(monsterKind(rate)).id].numberOr(play.chances[rate], 0, 100);
    play.seed = node["seed"].numberOr(play.seed, 0, INT_MAX);
    return play;
}

} // namespace

Imported readProject(const Input& input)
{
    const JsonNode root = JsonNode::parse(input.bytes);
    checkVersion(root);

    const QSize size(root["width"].number(1, maxSide), root["height"].number(1, maxSide));
    const QList<JsonNode> floorNodes = root["floors"].items();
    checkLimits(size.width(), size.height(), floorNodes.size());
    QList<Floor> floors;
    for (const JsonNode& node : floorNodes)
        floors << readFloor(node, size);

    Dungeon dungeon(floors);
    if (root["start"].exists())
        dungeon.setStart(readPosition(root["start"], dungeon));
    dungeon.editExports() = readExports(root["export"], dungeon, input.path);
    dungeon.editPlay() = readPlay(root["play"]);
    return {dungeon};
}

} // namespace meikyu
