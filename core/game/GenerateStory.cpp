#include "core/game/GenerateStory.h"

#include "core/base/Error.h"
#include "core/base/Random.h"
#include "core/game/Bestiary.h"
#include "core/game/GameBlock.h"
#include "core/game/ReadyMade.h"
#include "core/play/Check.h"
#include "core/play/Route.h"

namespace meikyu {
namespace {

/// How many places are tried for each event before it is left out.
constexpr int triesEach = 6;
/// So that a deep dungeon's story still fits the machine.
constexpr int mostLocks = 10;
constexpr int mostArms = 10;
constexpr int pitsPerFloor = 2;
/// Percent, by rate. These are closer together than a map's own, so that the party is ready for
/// each floor without seeking fights.
constexpr std::array<int, monsterRateCount> chances{7, 9, 11};
/// With the walks for keys, chests and springs, a player goes about this many times as far as the
/// straight way through a floor.
constexpr double detours = 2.5;
/// However short that way is, those walks meet this many monsters.
constexpr double leastFights = 2;

class Author {
public:
    Author(Dungeon& dungeon, std::uint64_t seed, Progress progress)
        : dungeon_(dungeon), random_(seed), progress_(std::move(progress)),
          distances_(distancesFrom(dungeon, dungeon.start()))
    {}

    void write()
    {
        const int last = dungeon_.floorCount() - 1;
        const Position goal = placeEnding(freeCellsOn(last));
        route_ = findRoute(dungeon_, dungeon_.start(), goal).value_or(Route());
        placeBoss();
        for (int floor = 0; floor <= last; ++floor) {
            progress_.report(floor, dungeon_.floorCount());
            if (floor == last / 2)
                placeBarrier("lever", floor);
            if (floor % (last / mostLocks + 1) == 0)
                placeBarrier("lock", floor);
            furnish(floor);
            pace(floor);
        }
    }

private:
    bool isFree(Position cell) const
    {
        return isPlainFloor(dungeon_.kind(cell)) && distances_[cell] != unreachable
            && dungeon_.storyEvent(Spot::of(cell)).isEmpty() && !cell.sameCell(dungeon_.start());
    }

    /// Nearest to the start first.
    QList<Position> freeCellsOn(int floor) const
    {
        QList<Position> cells = cellsOn(dungeon_, floor, isOpen);
        cells.removeIf([this](Position cell) { return !isFree(cell); });
        std::ranges::stable_sort(cells, {}, [this](Position cell) { return distances_[cell]; });
        return cells;
    }

    /// Those of the cells that are dead ends if there are any, and otherwise all of them.
    QList<Position> nooksAmong(const QList<Position>& cells) const
    {
        QList<Position> nooks = cells;
        nooks.removeIf([this](Position cell) {
            return std::ranges::count_if(allDirections,
                                         [&](Direction side) {
                                             return dungeon_.passRule(cell.turnedTo(side))
                                                 != PassRule::Stop;
                                         })
                 > 1;
        });
        return nooks.isEmpty() ? cells : nooks;
    }

    static bool isSound(const Report& report)
    {
        return report.count(Severity::Error) == 0
            && report.proof->verdict() == Proof::Verdict::Sound;
    }

    /// Keeps the event only if the game is still sound with it.
    bool tryPlacing(const char* id, Spot first, Spot second = {})
    {
        Dungeon changed = dungeon_;
        readyMade(QLatin1StringView(id)).place(changed, first, second);
        if (!isSound(checkDungeon(changed, changed.start(), progress_)))
            return false;
        dungeon_ = changed;
        return true;
    }

    /// As far from the start as it can be without shutting anything off.
    Position placeEnding(const QList<Position>& cells)
    {
        // They are tried from the last, so dead ends come first.
        for (QList<Position> choices = cells + nooksAmong(cells); !choices.isEmpty();
             choices.removeLast()) {
            if (tryPlacing("ending", Spot::of(choices.last())))
                return choices.last();
        }
        throw Error(Tr::tr("The last floor has no room for an ending. Use larger floors."));
    }

    void placeBoss()
    {
        const auto isLair = [this](const Link& link) { return isFree(link.entered); };
        const auto lair = std::ranges::find_last_if(route_, isLair);
        // With no room before the ending, the boss is met on the ending's own cell.
        const Spot spot = Spot::of(lair.empty() ? route_.last().entered : lair.front().entered);
        const Script ending = dungeon_.storyEvent(spot).enter;
        dungeon_.setStoryEvent(spot, {});
        readyMade(QLatin1StringView("boss")).place(dungeon_, spot, spot);
        dungeon_.setStoryEvent(spot, {.enter = dungeon_.storyEvent(spot).enter + ending});
    }

    /// A lock or a lever's wall late on the floor's part of the route, where there is no way round,
    /// with what opens it somewhere before.
    void placeBarrier(const char* id, int floor)
    {
        int tries = triesEach;
        for (auto link = route_.rbegin(); link != route_.rend() && tries > 0; ++link) {
            const Spot barrier = dungeon_.options().thinWalls ? dungeon_.edgeAhead(link->from)
                                                              : Spot::of(link->entered);
            if (link->from.floor != floor || link->isClimb()
                || !dungeon_.storyEvent(barrier).isEmpty()
                || (!barrier.isEdge() && !isFree(link->entered)))
                continue;
            const QList<Position> before = freeCellsBefore(barrier);
            if (before.isEmpty())
                continue;
            --tries;
            const Spot opener = Spot::of(random_.pick(nooksAmong(before)));
            // A lever is placed before its wall, but a door before its key.
            if (id == QLatin1StringView("lever") ? tryPlacing(id, opener, barrier)
                                                 : tryPlacing(id, barrier, opener))
                return;
        }
    }

    /// The farther half of those on its floor that can be reached with a wall there. Empty if the
    /// wall would not bar the way to the ending.
    QList<Position> freeCellsBefore(Spot barrier) const
    {
        Dungeon walled = dungeon_;
        setKind(walled, barrier, Kind::Wall);
        // Levers' walls are shut on the map, but are no part of this question.
        dungeon_.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
            if (event.becomes)
                setKind(walled, spot, Kind::Passage);
        });
        const CellMap<int> distances = distancesFrom(walled, walled.start());
        QList<Position> cells = freeCellsOn(barrier.floor);
        cells.removeIf([&](Position cell) { return distances[cell] == unreachable; });
        return distances[route_.last().entered] == unreachable ? cells.mid(cells.size() / 2)
                                                               : QList<Position>();
    }

    /// None of these can bar a way, so they need no proof.
    void furnish(int floor)
    {
        const auto put = [&](const char* id,
                             const std::function<Position(const QList<Position>&)>& choose) {
            if (const QList<Position> cells = freeCellsOn(floor); !cells.isEmpty())
                readyMade(QLatin1StringView(id)).place(dungeon_, Spot::of(choose(cells)), {});
        };
        const auto nearby = [this](const QList<Position>& cells) {
            return nooksAmong(cells).first();
        };
        const auto anywhere = [this](const QList<Position>& cells) { return random_.pick(cells); };
        put("spring", nearby);
        if (floor % 2 == 0)
            put("shop", nearby);
        for (int count = 0; count < std::min(floor + 1, pitsPerFloor); ++count)
            put("pit", anywhere);
        if (floor % 2 == 1)
            put("spinner", anywhere);
        if (const QList<Position> cells = freeCellsOn(floor); !cells.isEmpty() && floor < mostArms)
            addChest(dungeon_, Spot::of(random_.pick(nooksAmong(cells))), addArmsFor(floor));
        // Monsters roam all that is left, at the lowest rate.
        for (const Position cell : freeCellsOn(floor)) {
            if (!isMonsterZone(dungeon_.kind(cell)))
                dungeon_.setCell(cell, dungeon_.cell(cell).with(monsterKind(0)));
        }
    }

    /// Each of a floor's monsters stands for a level. If the floor is too short to gain those
    /// levels in, they give more experience, or the party would fall ever further behind.
    void pace(int floor)
    {
        Route here = route_;
        here.removeIf([floor](const Link& link) { return link.from.floor != floor; });
        const double fights = std::max(leastFights, detours * expectedEncounters(dungeon_, here));
        const QStringList ids = dungeon_.floor(floor).monsters();
        Story& story = dungeon_.editStory();
        for (const QString& id : ids) {
            // beginStory has listed one monster for each level, in order.
            const int level = indexOfId(story.monsters, id) + 1;
            Monster& monster = story.monsters[level - 1];
            const double needed = double(ids.size()) * fightsToLeave(level);
            Monster usual;
            setLevel(usual, level, story);
            monster.experience = qRound(usual.experience * std::max(1.0, needed / fights));
        }
    }

    /// A sword and armour by turns, each better than the last.
    QString addArmsFor(int floor)
    {
        Story& story = dungeon_.editStory();
        const bool isSword = floor % 2 == 0;
        const int power = 2 * (floor / 2 + 1);
        const QString name = isSword ? story.inItsLanguage("SWORD", "けん")
                                     : story.inItsLanguage("ARMOUR", "よろい");
        return add(story, Item{.name = name + " +" + QString::number(power),
                               .effect = isSword ? Item::Effect::Attack : Item::Effect::Defence,
                               .power = power});
    }

    Dungeon& dungeon_;
    Random random_;
    Progress progress_;
    CellMap<int> distances_;
    Route route_; ///< From the start to the ending.
};

QString titleFor(Random random, const Story& story)
{
    const QList<std::pair<const char*, const char*>> kinds{{"THE SILENT", "ちんもくの"},
                                                           {"THE BURIED", "うもれた"},
                                                           {"THE CRIMSON", "くれないの"},
                                                           {"THE FORGOTTEN", "わすれられた"}};
    const QList<std::pair<const char*, const char*>> places{{"CRYPT", "ちかぼち"},
                                                            {"KEEP", "とりで"},
                                                            {"TEMPLE", "しんでん"},
                                                            {"LABYRINTH", "めいきゅう"}};
    const auto kind = random.pick(kinds);
    const auto place = random.pick(places);
    return story.inItsLanguage(kind.first, kind.second) + ' '
         + story.inItsLanguage(place.first, place.second);
}

} // namespace

void generateStory(Dungeon& dungeon, std::uint64_t seed, Story::Language language,
                   const Progress& progress)
{
    checkRoomForAGame(dungeon);
    dungeon.setStart(dungeon.start());
    dungeon.editPlay().chances = chances;
    beginStory(dungeon, {}, language);
    Story& story = dungeon.editStory();
    story.title = titleFor(Random(seed), story);
    story.intro = story.inItsLanguage(
        "SOMETHING HAS WOKEN ON THE DEEPEST FLOOR. FIND THE KEYS, GO DOWN, AND PUT AN END TO IT.",
        "さいかそうで なにかが めざめた。かぎを あつめて ふかく もぐり そいつを たおせ。");
    Author(dungeon, seed, progress).write();
    if (const GameBlock block = gameBlockOf(dungeon, progress); !block.fits())
        throw Error(Tr::tr("A game of this size would take %1 bytes, and the PC-8001 has room for "
                           "%2. Use fewer or smaller floors.")
                        .arg(block.bytes.size())
                        .arg(block.room));
}

} // namespace meikyu
