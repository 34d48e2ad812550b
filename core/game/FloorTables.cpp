#include "core/game/FloorTables.h"

#include "core/game/Bytecode.h"
#include "core/game/GameText.h"

namespace meikyu {
namespace {

using namespace engine;

/// A chest with no script holds this much gold on the top floor, and as much more on each below.
constexpr int goldPerFloor = 10;

// A touch's role is found by adding its site.
static_assert(RoleTouch + int(Site::NorthEdge) == RoleTouchNorth
              && RoleTouch + int(Site::WestEdge) == RoleTouchWest);

class FloorWriter {
public:
    /// Chests with no script take flags after the story's own, and are added to `plainChests`.
    FloorWriter(DataPool& pool, const Plot& plot, int index, int map, QList<Spot>& plainChests)
        : pool_(pool), plot_(plot), floor_(plot.dungeon().floor(index)), index_(index), map_(map),
          plainChests_(plainChests)
    {}

    FloorData write()
    {
        forEachPoint(floor_.rect(), [this](QPoint point) {
            for (const Site site : {Site::Cell, Site::NorthEdge, Site::WestEdge})
                addEvent({index_, point, site});
            addFixtures({index_, point});
        });
        pool_.setSpot({});
        QByteArray monsters;
        for (const QString& id : floor_.monsters())
            monsters += char(indexOfId(plot_.story().monsters, id));
        return {name(),
                table(triggers_),
                triggers_.size(),
                table(changes_),
                changes_.size(),
                table(chests_),
                chests_.size(),
                pool_.add(Use::Tables, monsters),
                Byte(monsters.size())};
    }

private:
    template <typename Record>
    int table(const QList<Record>& records)
    {
        QByteArray bytes;
        for (const Record& record : records)
            bytes += bytesOf(record);
        return pool_.add(Use::Scripts, bytes);
    }

    /// A floor's name is the designer's own, so one that the machine cannot show is no fault.
    int name()
    {
        const QByteArray name = ' ' + oneLine(floor_.name()) + ' ';
        const bool shows = !floor_.name().isEmpty() && lackedCharacters(floor_.name()).isEmpty()
                        && name.size() <= MessageWidth;
        return pool_.addSpelled(shows ? name : QByteArray());
    }

    /// They are met in the order of their keys.
    void addTrigger(Spot spot, int role, int script)
    {
        triggers_ << Trigger{floor_.indexOf(spot.point) * RoleCount + role, script};
    }

    void addEvent(Spot spot)
    {
        const StoryEvent* event = plot_.eventAt(spot);
        if (event == nullptr)
            return;
        pool_.setSpot(spot);
        if (!event->enter.isEmpty())
            addTrigger(spot, RoleEnter, addScript(pool_, plot_, event->enter));
        if (!event->touch.isEmpty())
            addTrigger(spot, RoleTouch + int(spot.site), addScript(pool_, plot_, event->touch));
        if (event->becomes)
            changes_ << changeOf(spot, *event->becomes);
    }

    Change changeOf(Spot spot, const Becomes& becomes) const
    {
        const int address = map_ + floor_.indexOf(spot.point);
        const int flag = plot_.flagNamed(becomes.flag);
        if (const Cell cell = floor_.at(spot.point); !spot.isEdge())
            return {address, flag, 0, cell.byte(), cell.becoming(becomes.kind).byte()};
        // The edges follow the cells, with the north edge in a byte's high half.
        const int shift = spot.site == Site::NorthEdge ? 4 : 0;
        return {address + plot_.dungeon().cellsPerFloor(), flag, Byte(~(15 << shift)),
                Byte(int(plot_.dungeon().kind(spot)) << shift), Byte(int(becomes.kind) << shift)};
    }

    /// What a warp or a chest does of itself.
    void addFixtures(Spot cell)
    {
        static const StoryEvent none;
        const StoryEvent* found = plot_.eventAt(cell);
        const StoryEvent& event = found != nullptr ? *found : none;
        const auto canBe = [&](bool (*test)(Kind)) {
            return test(floor_.at(cell.point).kind())
                || (event.becomes && test(event.becomes->kind));
        };
        if (const std::optional<Position> target = floor_.event(cell.point).target;
            target && canBe(isWarp))
            addTrigger(cell, RoleWarp, addFixedWarp(pool_, *target));
        if (!canBe(isChest))
            return;
        if (event.enter.isEmpty() && event.touch.isEmpty()) {
            const int flag = int(plot_.flags().size() + plainChests_.size());
            plainChests_ << cell;
            addTrigger(cell, RoleChest, addPlainChest(pool_, flag, goldPerFloor * (index_ + 1)));
            chests_ << Chest{floor_.indexOf(cell.point), flag};
        }
        // A chest with a script is open once that has done what it does once.
        for (const Script* script : {&event.enter, &event.touch}) {
            if (const auto once = std::ranges::find(*script, Verb::Once, &Command::verb);
                once != script->end()) {
                chests_ << Chest{floor_.indexOf(cell.point), plot_.subjectOf(*once)};
                return;
            }
        }
    }

    DataPool& pool_;
    const Plot& plot_;
    const Floor& floor_;
    int index_;
    int map_;
    QList<Spot>& plainChests_;
    QList<Trigger> triggers_;
    QList<Change> changes_;
    QList<Chest> chests_;
};

} // namespace

QList<Spot> addFloors(DataPool& pool, const Plot& plot, Game& game, const Progress& progress)
{
    QList<Spot> plainChests;
    QByteArray floors;
    for (int index = 0; index < plot.dungeon().floorCount(); ++index) {
        progress.stopIfCancelled();
        FloorData floor = FloorWriter(pool, plot, index, game.map, plainChests).write();
        floor.seen = game.sight + game.floorLength + index * game.seenPerFloor;
        floors += bytesOf(floor);
    }
    const int flagCount = int(plot.flags().size() + plainChests.size());
    if (flagCount > MostFlags)
        pool.addFault(
            Tr::tr(
                "The game needs %1 flags, counting each \"once\" and each plain chest, but the limit is %2.")
                .arg(flagCount)
                .arg(MostFlags));
    game.flagCount = flagCount;
    game.floors = pool.add(Use::Tables, floors);
    return plainChests;
}

} // namespace meikyu
