#include "core/base/Hex.h"
#include "core/formats/Json.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/ScriptJson.h"
#include "core/formats/project/StoryJson.h"
#include "core/formats/project/TargetJson.h"
#include "core/import/Symbols.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace meikyu {
namespace {

QJsonObject eventJson(const Floor& floor, QPoint point, Site site)
{
    const StoryEvent storyEvent = floor.storyEvent(point, site);
    QJsonObject json = storyEventJson(storyEvent);
    json["x"] = point.x();
    json["y"] = point.y();
    if (site != Site::Cell) {
        json["side"] = directionId(Spot{.site = site}.position().facing);
        return withUnknown(json, storyEvent.unknown);
    }
    const Event event = floor.event(point);
    if (event.number)
        json["number"] = *event.number;
    if (!event.note.isEmpty())
        json["note"] = event.note;
    if (event.target)
        json["target"] = placeJson(*event.target);
    return withUnknown(json, event.unknown);
}

/// A cell's event and its story's are one object in the file.
QJsonArray eventsJson(const Floor& floor)
{
    std::set<std::pair<int, Site>> spots;
    for (const int index : floor.events().keys())
        spots.emplace(index, Site::Cell);
    floor.forEachStoryEvent([&](QPoint point, Site site, const StoryEvent&) {
        spots.emplace(floor.indexOf(point), site);
    });
    QJsonArray events;
    for (const auto& [index, site] : spots)
        events << eventJson(floor, floor.pointOf(index), site);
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
    if (const QJsonArray events = eventsJson(floor); !events.isEmpty())
        json["events"] = events;
    if (!floor.monsters().isEmpty())
        json["monsters"] = QJsonArray::fromStringList(floor.monsters());
    return withUnknown(json, floor.unknown());
}

QJsonObject playJson(const PlaySettings& play)
{
    QJsonObject chances;
    for (int rate = 0; rate < int(play.chances.size()); ++rate)
        chances[infoOf(monsterKind(rate)).id] = play.chances[rate];
    return {{"chances", chances}, {"seed", play.seed}};
}

} // namespace

QByteArray projectBytes(const Project& project, const QString& path)
{
    const Dungeon& dungeon = project.dungeon;
    QJsonArray targets;
    for (const Target& target : project.targets)
        targets << targetJson(target, path);
    QJsonArray floors;
    for (const Floor& floor : dungeon.floors())
        floors << floorJson(floor);
    QJsonObject root{{"format", "meikyu"},
                     {"version", projectVersion},
                     {"width", dungeon.width()},
                     {"height", dungeon.height()},
                     {"floors", floors},
                     {"targets", targets},
                     {"play", playJson(dungeon.play())},
                     {"options", optionsJson(dungeon.options())}};
    if (const std::optional<Position> start = dungeon.chosenStart())
        root["start"] = positionJson(*start);
    if (dungeon.story())
        root["story"] = storyJson(*dungeon.story());
    if (!project.importedLegend.isEmpty())
        root["importedLegend"] = project.importedLegend.text();
    QByteArray bytes = QJsonDocument(withUnknown(root, project.unknown)).toJson();
    try {
        JsonNode::checkSize(bytes);
    } catch (const Error& error) {
        throw Error(Tr::tr("The project was not saved, because it could not be opened again. %1")
                        .arg(error.text()));
    }
    return bytes;
}

} // namespace meikyu
