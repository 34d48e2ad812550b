#include "core/formats/Project.h"
#include "core/formats/Symbols.h"
#include "core/model/Hex.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meikyu {
namespace {

QJsonObject floorJson(const Floor& floor)
{
    const Symbols symbols;
    const int width = floor.size().width();
    QJsonArray rows;
    std::string row(2 * width + 1, ' ');
    for (int y = 0; y < floor.size().height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const Cell cell = floor.at({x, y});
            row[x] = symbols.visible(cell.kind());
            row[width + 1 + x] = hexDigits[cell.shade()];
        }
        rows << QLatin1StringView(row.data(), qsizetype(row.size()));
    }
    return {{"name", floor.name()}, {"rows", rows}};
}

QJsonObject placeJson(Position position)
{
    return {{"x", position.x}, {"y", position.y}, {"floor", position.floor + 1}};
}

QJsonObject exportsJson(const ExportSettings& exports, const QString& projectPath)
{
    QJsonObject json{{"format", exports.format},
                     {"address", toHex(exports.address, 4)},
                     {"layout", exports.layout.id},
                     {"firstLine", exports.firstLine},
                     {"lineStep", exports.lineStep}};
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
                     {"play", playJson(dungeon.play())}};
    if (const std::optional<Position> start = dungeon.chosenStart()) {
        QJsonObject json = placeJson(*start);
        json["facing"] = directionId(start->facing);
        root["start"] = json;
    }
    return {QJsonDocument(root).toJson()};
}

} // namespace meikyu
