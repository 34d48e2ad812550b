#include "core/base/Hex.h"
#include "core/formats/Paths.h"
#include "core/formats/project/JsonNode.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/project/ScriptJson.h"
#include "core/formats/project/StoryJson.h"
#include "core/formats/project/TargetJson.h"
#include "core/formats/project/UnknownNotes.h"
#include "core/import/Symbols.h"
#include "core/model/Limits.h"

#include <QDir>
#include <QFileInfo>

#include <climits>

namespace meikyu {
namespace {

int readVersion(const JsonNode& root)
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
    return version;
}

/// A row of a floor: groups of one character for each cell, with a space between groups. They are
/// the symbols, the colours and, with thin walls, the north edges and the west edges.
class Row {
public:
    Row(const JsonNode& node, int width, int groups)
        : node_(node), text_(node.text()), width_(width)
    {
        bool sound = text_.size() == groups * (width + 1) - 1;
        for (int group = 1; sound && group < groups; ++group)
            sound = text_.at(group * (width + 1) - 1) == ' ';
        if (!sound)
            throw node.error(
                Tr::tr("a row needs %1 groups of %2 characters, with a space between groups.")
                    .arg(groups)
                    .arg(width));
    }

    /// Appends a byte for each cell, with its high half from `group` and its low half from the
    /// next. `high` and `low` give a character's value, or -1.
    template <typename High, typename Low>
    void appendBytes(QByteArray& bytes, int group, const High& high, const Low& low) const
    {
        const QChar* const highs = text_.constData() + group * (width_ + 1);
        const QChar* const lows = highs + width_ + 1;
        char* const out = bytes.append(width_, 0).end() - width_;
        for (int x = 0; x < width_; ++x) {
            const int first = high(highs[x]);
            const int second = low(lows[x]);
            if (first < 0 || second < 0)
                throw node_.error(
                    Tr::tr("\"%1\" at x=%2 is not a symbol or colour that Meikyu knows.")
                        .arg(first < 0 ? highs[x] : lows[x])
                        .arg(x));
            out[x] = char(first * 16 + second);
        }
    }

private:
    const JsonNode& node_;
    QString text_;
    int width_;
};

Floor readFloor(const JsonNode& node, QSize size, bool thinWalls)
{
    const QList<JsonNode> rows = node["rows"].items();
    if (rows.size() != size.height())
        throw node.error(
            Tr::tr("the floor has %1 rows instead of %2.").arg(rows.size()).arg(size.height()));
    const Symbols symbols;
    const auto kindOf = [&](QChar symbol) {
        return symbols.kindOf(symbol) ? int(*symbols.kindOf(symbol)) : -1;
    };
    const auto shadeOf = [](QChar digit) { return hexValue(digit.unicode()); };
    QByteArray cells;
    cells.reserve(size.width() * size.height());
    QByteArray edges;
    for (const JsonNode& row : rows) {
        const Row text(row, size.width(), thinWalls ? 4 : 2);
        text.appendBytes(cells, 0, kindOf, shadeOf);
        if (thinWalls)
            text.appendBytes(edges, 2, kindOf, kindOf);
    }
    Floor floor(size, cells, edges);
    floor.setName(node["name"].textOr({}));
    return floor;
}

void readEvent(const JsonNode& node, Position place, Dungeon& dungeon)
{
    Event event{.note = node["note"].textOr({})};
    if (node["number"].exists())
        event.number = std::uint8_t(node["number"].number(0, 255));
    if (node["target"].exists())
        event.target =
            readPosition(node["target"], ScriptScope::of(dungeon)).turnedTo(Direction::North);
    event.unknown = node.unasked();
    dungeon.setEvent(place, event);
}

void readEdgeEvent(const JsonNode& node, Spot spot, Dungeon& dungeon)
{
    StoryEvent event = readStoryEvent(node, ScriptScope::of(dungeon));
    if (!event.enter.isEmpty())
        throw node["enter"].error(Tr::tr("the party cannot stand on an edge. Use touch."));
    if (event.becomes && !dungeon.options().thinWalls)
        throw node["becomes"].error(
            Tr::tr("an edge can change only in a dungeon with thin walls."));
    event.unknown = node.unasked();
    dungeon.setStoryEvent(spot, event);
}

/// Reads what a floor has beyond its rows. Version 1 had no stories, so there the names of their
/// members may mean anything.
void readContents(const JsonNode& floorNode, int floor, bool knowsStories, Dungeon& dungeon)
{
    for (const JsonNode& node : floorNode["events"].itemsIfAny()) {
        Spot spot{floor, readPoint(node, ScriptScope::of(dungeon))};
        if (knowsStories && node["side"].exists())
            spot.site =
                node["side"].oneOf({"north", "west"}) == 0 ? Site::NorthEdge : Site::WestEdge;
        if (!dungeon.storyEvent(spot).isEmpty()
            || (!spot.isEdge() && !dungeon.event(spot.position()).isEmpty()))
            throw node.error(Tr::tr("this cell has an event already."));
        if (spot.isEdge()) {
            readEdgeEvent(node, spot, dungeon);
            continue;
        }
        if (knowsStories)
            dungeon.setStoryEvent(spot, readStoryEvent(node, ScriptScope::of(dungeon)));
        readEvent(node, spot.position(), dungeon);
    }
    if (knowsStories) {
        QStringList monsters;
        for (const JsonNode& node : floorNode["monsters"].itemsIfAny(maxMonsters))
            monsters << readId(node, Operand::Monster, ScriptScope::of(dungeon));
        dungeon.editFloor(floor).setMonsters(monsters);
    }
    dungeon.editFloor(floor).setUnknown(floorNode.unasked());
}

QList<Target> readTargets(const JsonNode& root, const Dungeon& dungeon, const QString& projectPath)
{
    QList<Target> targets;
    if (root["targets"].exists()) {
        for (const JsonNode& node : root["targets"].items())
            targets << readTarget(node, dungeon, realFolderOf(projectPath));
    }
    return targets;
}

/// Version 1 had one target, which it wrote even if nothing was set, and its paths counted from the
/// folder as it was named.
QList<Target> readVersion1Export(const JsonNode& root, const Dungeon& dungeon,
                                 const QString& projectPath)
{
    const Target target = readTarget(root["export"], dungeon, QFileInfo(projectPath).dir());
    return target == Target() ? QList<Target>() : QList{target};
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
    const int version = readVersion(root);

    const QSize size(root["width"].number(1, maxSide), root["height"].number(1, maxSide));
    if (input.options.size.value_or(size) != size)
        throw Error(Tr::tr("The project's floors are %1x%2, which is not the size given.")
                        .arg(size.width())
                        .arg(size.height()));
    const QList<JsonNode> floorNodes = root["floors"].items();
    checkLimits(size.width(), size.height(), floorNodes.size());
    const JsonNode flags = root["options"];
    const DungeonOptions options{flags["thinWalls"].flagOr(false), flags["wrap"].flagOr(false),
                                 flags["events"].flagOr(false)};
    QList<Floor> floors;
    for (const JsonNode& node : floorNodes) {
        input.progress.report(floors.size(), floorNodes.size());
        floors << readFloor(node, size, options.thinWalls);
    }

    Dungeon dungeon(floors);
    dungeon.setOptions(options | input.options.has);
    if (version > 1 && root["story"].exists())
        dungeon.editStory() = readStory(root["story"]);
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        readContents(floorNodes[floor], floor, version > 1, dungeon);
    if (root["start"].exists())
        dungeon.setStart(readPosition(root["start"], ScriptScope::of(dungeon)));
    dungeon.editPlay() = readPlay(root["play"]);

    Project project{dungeon};
    project.targets = version == 1 ? readVersion1Export(root, dungeon, input.path)
                                   : readTargets(root, dungeon, input.path);
    if (version > 1)
        project.importedLegend = Legend::parse(root["importedLegend"].textOr({}));
    project.unknown = root.unasked();
    // What version 1's one target did not know is that target's to keep.
    if (version == 1)
        project.unknown.removeIf(
            [](const auto& member) { return member.key().first() == "export"; });
    return {project, notesOnUnknown(project)};
}

} // namespace meikyu
