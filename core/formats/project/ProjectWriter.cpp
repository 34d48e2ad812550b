#include "core/formats/Json.h"
#include "core/formats/project/Project.h"
#include "core/formats/rows/Symbols.h"
#include "core/model/Hex.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meikyu {
namespace {

QJsonArray eventsJson(const Floor& floor)
{
    QJsonArray events;
    for (const auto [index, event] : floor.events().asKeyValueRange()) {
        QJsonObject json{{"x", floor.pointOf(index).x()}, {"y", floor.pointOf(index).y()}};
        if (event.number)
            json["number"] = *event.number;
        if (!event.note.isEmpty())
            json["note"] = event.note;
        if (event.target)
            json["target"] = placeJson(*event.target);
        events << json;
    }
    return events;
}

QJsonObject floorJson(const Floor& floor)
{
    const Symbols symbols;
    const int width = floor.size().width();
    QJsonArray rows;
    const int planes = floor.hasEdges() ? 4 : 2;
    std::string row(planes * (width + 1) - 1, ' ');
    for (int y = 0; y < floor.size().height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const Cell cell = floor.at({x, y});
            row[x] = symbols.visible(cell.kind());
            row[width + 1 + x] = hexDigits[cell.shade()];
            if (floor.hasEdges()) {
                row[2 * (width + 1) + x] = symbols.visible(floor.edge({x, y}, Direction::North));
                row[3 * (width + 1) + x] = symbols.visible(floor.edge({x, y}, Direction::West));
            }
        }
        rows << QLatin1StringView(row.data(), qsizetype(row.size()));
    }
    QJsonObject json{{"name", floor.name()}, {"rows", rows}};
    if (!floor.events().isEmpty())
        json["events"] = eventsJson(floor);
    return json;
}

QJsonObject exportsJson(const ExportSettings& exports, const QString& projectPath)
{
    QJsonObject json{{"format", exports.format},     {"address", toHex(exports.address, 4)},
                     {"layout", exports.layout.id},  {"firstLine", exports.firstLine},
                     {"lineStep", exports.lineStep}, {"packed", exports.packed},
                     {"game", exports.game}};
    // Relative paths survive a move of the whole folder, and do not reveal where it is.
    const QDir folder = QFileInfo(projectPath).absoluteDir();
    const auto relative = [&](const QString& path) {
        return path.isEmpty() ? path : folder.relativeFilePath(path);
    };
    for (const auto& [key, text] : {std::pair("path", relative(exports.path)),
                                    {"program", relative(exports.programPath)},
                                    {"programEncoding", exports.programEncoding},
                                    {"tapeName", exports.tapeName}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (const std::optional<Layout>& custom = exports.customLayout)
        json["customLayout"] =
            QJsonObject{{"codes", custom->codeText()}, {"symbols", custom->symbolText()}};
    if (exports.onlyFloor)
        json["floor"] = *exports.onlyFloor + 1;
    return json;
}

QJsonObject playJson(const PlaySettings& play)
{
    QJsonObject chances;
    for (int rate = 0; rate < int(play.chances.size()); ++rate)
        chances[infoOf(monsterKind(rate)).id] = play.chances[rate];
    return {{"chances", chances}, {"seed", play.seed}};
}

} // namespace

Output writeProject(const Dungeon& dungeon, const WriteOptions& options)
{
    QJsonArray floors;
    for (const Floor& floor : dungeon.floors())
        floors << floorJson(floor);
    QJsonObject root{{"format", "meikyu"},
                     {"version", projectVersion},
                     {"width", dungeon.width()},
                     {"height", dungeon.height()},
                     {"floors", floors},
                     {"export", exportsJson(dungeon.exports(), options.path)},
                     {"play", playJson(dungeon.play())},
                     {"options", optionsJson(dungeon.options())}};
    if (const std::optional<Position> start = dungeon.chosenStart())
        root["start"] = positionJson(*start);
    return {QJsonDocument(root).toJson()};
}

} // namespace meikyu
