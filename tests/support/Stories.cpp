#include "tests/support/Stories.h"

#include "core/formats/Files.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/machine/Display.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

class StoryMaker {
public:
    explicit StoryMaker(QRandomGenerator& random)
        : random_(random), dungeon_({2 + below(4), 2 + below(3)}, 1 + below(3),
                                    {.thinWalls = below(2) == 0, .wraps = below(3) == 0})
    {}

    Dungeon make()
    {
        Story& story = dungeon_.editStory();
        story.title = "RANDOM";
        story.darkMarks = below(2) == 0;
        story.heroes = {{"A", {maxFigure, 50, 50}}};
        story.items = {{"key", "KEY"},
                       {"herb", "HERB", Item::Effect::Heals, 5},
                       {"lamp", "LAMP", Item::Effect::Light}};
        story.monsters = {{.id = "rat", .name = "RAT", .picture = {"#.#", ".#."}}};
        for (int floor = 0; floor < dungeon_.floorCount(); ++floor) {
            dungeon_.editFloor(floor).setMonsters(QStringList(below(2), "rat"));
            forEachPoint(dungeon_.rect(),
                         [&](QPoint point) { furnish(Position::at(point, floor)); });
        }
        const Position start = place().turnedTo(Direction(below(4)));
        dungeon_.setCell(start, Cell());
        dungeon_.setStart(start);
        return dungeon_;
    }

private:
    int below(qsizetype limit) { return random_.bounded(int(limit)); }
    Position place() { return dungeon_.positionOf(below(dungeon_.cellCount())); }
    QString flag() { return {QChar('a' + below(3))}; }
    Kind cellKind() { return below(2) == 0 ? Kind::Passage : Kind(below(kindCount)); }
    Kind edgeKind() { return below(4) > 0 ? Kind::Passage : Kind(8 + below(8)); }

    void furnish(Position cell)
    {
        const Kind kind = cellKind();
        dungeon_.setCell(cell, Cell(kind, Colour::Green, below(5) == 0));
        if (isWarp(kind) && below(2) == 0)
            dungeon_.setEvent(cell, {.target = place()});
        for (const Site site : {Site::Cell, Site::NorthEdge, Site::WestEdge}) {
            const Spot spot{cell.floor, cell.point(), site};
            if (spot.isEdge())
                dungeon_.editFloor(cell.floor)
                    .setEdge(cell.point(), spot.position().facing, edgeKind());
            const int odds = spot.isEdge() ? 14 : 6;
            StoryEvent event;
            if (below(odds) == 0)
                event.touch = script(2);
            if (!spot.isEdge() && below(4) == 0)
                event.enter = script(2);
            if ((!spot.isEdge() || dungeon_.options().thinWalls) && below(odds) == 0)
                event.becomes = {spot.isEdge() ? edgeKind() : cellKind(), flag()};
            dungeon_.setStoryEvent(spot, event);
        }
    }

    Script script(int depth)
    {
        Script commands;
        for (int count = below(4); count > 0; --count)
            commands << command(depth);
        return commands;
    }

    Command command(int depth)
    {
        const VerbInfo& info = verbTable[below(verbTable.size())];
        if (((info.forks || info.verb == Verb::Ask) && depth == 0)
            || (info.verb == Verb::End && below(3) > 0))
            return command(depth);
        Command result{info.verb};
        switch (info.operand) {
        case Operand::Text: result.text = "WORDS"; break;
        case Operand::Item:
            result = Command::with(info.verb, dungeon_.story()->items[below(3)].id,
                                   below(4) == 0 ? below(12) : 1);
            break;
        case Operand::Flag: result.text = flag(); break;
        case Operand::Monster: result.text = "rat"; break;
        case Operand::Amount: result.number = below(8) - (info.verb == Verb::Gold ? 2 : 0); break;
        case Operand::Heading: result.number = below(4); break;
        case Operand::Turn: result.number = below(8); break;
        case Operand::Place: result.place = place(); break;
        case Operand::None: break;
        }
        for (int count = info.forks             ? 2
                       : info.verb == Verb::Ask ? 1 + below(3)
                                                : 0;
             count > 0; --count)
            result.branches << Branch{script(depth - 1), info.forks ? QString() : "CHOICE"};
        return result;
    }

    QRandomGenerator& random_;
    Dungeon dungeon_;
};

} // namespace

Dungeon randomStory(QRandomGenerator& random)
{
    return StoryMaker(random).make();
}

Dungeon sampleStory(const QString& name)
{
    return readFrom(readFile(dataPath("stories/" + name + ".meikyu")), "project");
}

void setEnter(Dungeon& dungeon, QPoint cell, const Script& script)
{
    dungeon.setStoryEvent({0, cell}, {.enter = script});
}

Command say(const QString& text)
{
    return Command::with(Verb::Say, text);
}

Session begun(const Dungeon& dungeon)
{
    Session session(gameBlockOf(dungeon));
    session.begin();
    return session;
}

void pressOn(Session& session)
{
    while (session.mode() == engine::ModeText || session.mode() == engine::ModeFight)
        session.press(session.mode() == engine::ModeText ? "\r" : "1");
}

QString textOn(const Session& session)
{
    using namespace pc8001;
    QStringList rows;
    for (int row = 0; row < screenRows; ++row)
        rows << fromMachineText(
            session.screen().mid(row * bytesPerScreenRow, screenColumns).replace('\0', ' '));
    return rows.join('\n');
}

} // namespace meikyu
