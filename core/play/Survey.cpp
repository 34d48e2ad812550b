#include "core/play/Survey.h"

#include <QHash>

#include <numeric>

namespace meikyu {

namespace {

/// True if the party can go straight back to where it took the step from.
bool canRetrace(const Dungeon& dungeon, const Link& link)
{
    if (link.isClimb())
        return step(dungeon, link.entered, Move::Climb).to.sameCell(link.from);
    return link.standing == link.entered && dungeon.kind(link.from) != Kind::Warp
        && dungeon.passRule(link.entered.turnedBack()) != PassRule::Stop;
}

} // namespace

Survey::Survey(const Dungeon& dungeon, Position start)
    : dungeon_(dungeon), start_(start), facts_(dungeon), reachedOnFloor_(dungeon.floorCount())
{
    findReach();
    listDoubtfulCells();
    findWaysOut();
}

int Survey::reachableCount() const
{
    return std::reduce(reachedOnFloor_.begin(), reachedOnFloor_.end());
}

void Survey::note(Position cell, int facts)
{
    reachedOnFloor_[cell.floor] += int(!reaches(cell));
    facts_[cell] |= std::uint8_t(facts);
}

/// Depth first, because no distances are needed and following one corridor is kind to the cache.
/// A step that can be retraced keeps the way out, which settles most cells without a second search.
void Survey::findReach()
{
    facts_[start_] = WayOut;
    if (dungeon_.kind(start_) != Kind::Wall)
        note(start_, Reached | Stood);
    for (std::vector<Position> pending{start_}; !pending.empty();) {
        const Position from = pending.back();
        pending.pop_back();

        forEachLinkFrom(dungeon_, from, [&](const Link& link) {
            note(link.entered, Reached);
            if (!link.standing || standsOn(*link.standing))
                return;
            note(*link.standing,
                 Reached | Stood | (hasWayOut(from) && canRetrace(dungeon_, link) ? WayOut : 0));
            pending.push_back(*link.standing);
        });
    }
}

void Survey::listDoubtfulCells()
{
    int index = 0;
    for (const Floor& floor : dungeon_.floors()) {
        for (const char byte : floor.cells()) {
            // Without a short circuit, which would be mispredicted on every other cell of a maze.
            const int isSolid = int(Cell(std::uint8_t(byte)).kind() == Kind::Wall);
            const int isSettled = int(facts_.at(index) == (Reached | Stood | WayOut));
            if (isSolid + isSettled == 0)
                doubtful_.push_back(index);
            ++index;
        }
    }
}

void Survey::findWaysOut()
{
    std::vector<Position> escapes;
    forEachDoubtfulCell([&](Position cell) {
        bool leadsOut = step(dungeon_, cell, Move::Climb).outcome == Outcome::Exited;
        forEachLinkFrom(dungeon_, cell, [&](const Link& link) {
            leadsOut |= !link.standing || hasWayOut(*link.standing);
        });
        if (leadsOut) {
            facts_[cell] |= WayOut;
            escapes.push_back(cell);
        }
    });
    QMultiHash<int, Position> warpsTo;
    dungeon_.forEachEvent([&](Position place, const Event& event) {
        if (event.target && dungeon_.kind(place) == Kind::Warp)
            warpsTo.insert(dungeon_.indexOf(*event.target), place);
    });
    spread(std::move(escapes), [&](Position cell, int /*round*/, const auto& add) {
        const auto follow = [&](Position from) {
            if (!hasWayOut(from)) {
                facts_[from] |= WayOut;
                add(from);
            }
        };
        if (dungeon_.kind(cell) != Kind::Warp)
            forEachWalkerInto(dungeon_, cell, follow);
        forEachClimberInto(dungeon_, cell, follow);
        for (const Position warp : warpsTo.values(dungeon_.indexOf(cell)))
            forEachWalkerInto(dungeon_, warp, follow);
    });
}

} // namespace meikyu
