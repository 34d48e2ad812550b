#include "tests/support/PlainSearch.h"

namespace meikyu {
namespace {

constexpr std::size_t mostStates = 3'000;

/// Real values, and luck that is drawn.
class Drawn : public Circumstances {
public:
    Drawn(const Plot& plot, Variables start, std::function<int(qsizetype)> draw,
          PlainSearch& search)
        : values(std::move(start)), plot_(plot), draw_(std::move(draw)), search_(search)
    {}

    bool isAtLeast(int variable, int least) override { return values[variable] >= least; }
    void add(int variable, int amount) override
    {
        values[variable] =
            std::uint8_t(std::clamp(values[variable] + amount, 0, plot_.mostOf(variable)));
    }
    int branchOf(const Command& command) override { return draw_(command.branches.size()); }
    Direction spin() override { return Direction::North; }
    std::optional<Position> landing(int floor, const std::function<bool(Position)>& suits) override
    {
        QList<Position> cells = cellsOn(plot_.dungeon(), floor, [](Kind) { return true; });
        cells.removeIf(std::not_fn(suits));
        wasLucky = !cells.isEmpty();
        return wasLucky ? std::optional(cells[draw_(cells.size())]) : std::nullopt;
    }
    void noteScript(Spot /*spot*/, const Script& script) override
    {
        search_.scriptsRun.insert(&script);
    }
    void noteEntered(Position cell) override
    {
        search_.cellsReached.insert(plot_.dungeon().indexOf(cell));
    }

    Variables values;
    bool wasLucky = false;

private:
    const Plot& plot_;
    std::function<int(qsizetype)> draw_;
    PlainSearch& search_;
};

/// Four ways with the action key where that steps, four with a plain step, and a climb.
constexpr int wayCount = 9;

Move moveOf(int way, const Plot& plot, Position from, Drawn& drawn)
{
    if (way < 4)
        return moveAhead(plot, from, drawn);
    return way < 8 ? Move::Forward : Move::Climb;
}

Script needing(const Command& test, const Script& then = {})
{
    return {test.then(then, {{Verb::Stop}})};
}

StoryEvent randomDevice(QRandomGenerator& random, const Dungeon& dungeon)
{
    using enum Verb;
    const QString item = dungeon.story()->items[random.bounded(3)].id;
    const QString flag = QString::number(random.bounded(2));
    const auto once = [](const Script& script) { return Script{Command{Once}.then(script)}; };
    const Command has = Command::with(IfHas, item, 1 + int(random.bounded(6) == 0));
    const Command take = Command::with(Take, item);
    const Command go = Command::go(dungeon.positionOf(random.bounded(dungeon.cellCount())));
    switch (random.bounded(24)) {
    case 0:
    case 1:
    case 2: return {.touch = once(needing(has, {take}))};
    case 3:
    case 4: return {.touch = needing(has)};
    case 5: return {.touch = needing(has, {take})};
    case 6:
        return {.enter = {Command::with(IfFlag, flag)
                              .then({Command::with(Clear, flag)}, {Command::with(Set, flag)})}};
    case 7: return {.enter = {Command::with(random.bounded(3) == 0 ? Clear : Set, flag)}};
    case 8: return {.touch = needing(Command::with(IfFlag, flag))};
    case 9: return {.becomes = Becomes{Kind::Wall, flag}};
    case 10: return {.enter = {go}};
    case 11: return {.enter = {has.then({go})}};
    case 12: return {.enter = random.bounded(2) == 0 ? Script{take} : once({take})};
    case 13:
        return {.enter = once(
                    {{.verb = Ask,
                      .branches = {{{Command::with(Give, item)}}, {{Command::with(Set, flag)}}}}})};
    case 14: return {.touch = needing(Command::with(IfHeading, random.bounded(4)))};
    case 16:
        return {.touch = needing(has, {take, Command::with(Set, flag)}),
                .becomes = Becomes{Kind::ClosedDoor, flag}};
    case 15: return {.enter = once({Command::with(Give, item, 5 + random.bounded(5))})};
    default: return {.enter = once({Command::with(Give, item)})};
    }
}

} // namespace

void forEachLuck(const std::function<void(const std::function<int(qsizetype)>&)>& attempt)
{
    for (QList<QList<int>> pending{{}}; !pending.isEmpty();) {
        QList<int> luck = pending.takeLast();
        int drawn = 0;
        attempt([&](qsizetype count) {
            for (int other = 1; other < count && drawn == luck.size(); ++other)
                pending << luck + QList{other};
            luck.resize(std::max<qsizetype>(luck.size(), drawn + 1));
            return luck[drawn++];
        });
    }
}

PlainSearch::PlainSearch(const Plot& plot) : plot_(plot)
{
    const Dungeon& dungeon = plot.dungeon();
    // The first state stands for having won.
    std::vector<std::pair<int, Variables>> states(1);
    const auto numberOf = [&](int cell, const Variables& values) {
        const auto [entry, isNew] = numbers_.try_emplace({cell, values}, int(states.size()));
        if (isNew)
            states.push_back(entry->first);
        return entry->second;
    };
    numberOf(dungeon.indexOf(dungeon.start()), Variables(plot.variableCount()));
    Graph all;
    Graph sure;
    for (std::size_t number = 0; number < states.size(); ++number) {
        all.addNode();
        sure.addNode();
        if (number == 0)
            continue;
        if (states.size() > mostStates)
            return;
        const int cell = states[number].first;
        const Variables values = states[number].second;
        const auto link = [&](int to, bool isLucky) {
            all.addLink(to);
            if (!isLucky)
                sure.addLink(to);
        };
        cellsReached.insert(cell);
        for (int way = 0; way < wayCount; ++way) {
            forEachLuck([&](const auto& draw) {
                Drawn drawn(plot, values, draw, *this);
                const Position from = dungeon.positionOf(cell).turnedTo(Direction(way % 4));
                const StepEnd end = takeStep(plot, from, moveOf(way, plot, from, drawn), drawn);
                cellsReached.insert(dungeon.indexOf(end.party));
                link(end.isWon ? 0 : numberOf(dungeon.indexOf(end.party), drawn.values),
                     drawn.wasLucky);
            });
        }
        for (int item = 0; item < plot.story().items.size(); ++item) {
            if (Variables less = values; plot.story().items[item].effect == Item::Effect::Heals
                                         && less[plot.variableOfItem(item)]-- > 0)
                link(numberOf(cell, less), false);
        }
    }
    canWin_ = all.reversed().reachedFrom({0});
    winsWithoutLuck = sure.reachedFrom({1})[0];
    verdict = !canWin_[1]                           ? Proof::Verdict::NoEnding
            : std::ranges::contains(canWin_, false) ? Proof::Verdict::SoftLock
                                                    : Proof::Verdict::Sound;
}

bool PlainSearch::canWin(const StoryState& state) const
{
    return canWin_[numbers_.at({plot_.dungeon().indexOf(state.party), state.values})];
}

Dungeon randomPuzzle(QRandomGenerator& random)
{
    // A corridor along the top row, with alcoves beneath it.
    const int length = 4 + random.bounded(4);
    Dungeon dungeon({length, 2 + random.bounded(2)}, 1, {.thinWalls = true});
    dungeon.editStory().items = {
        {"a", "A"},
        {"b", "B"},
        {"c", "C", random.bounded(4) == 0 ? Item::Effect::Heals : Item::Effect::None}};
    dungeon.setStart(Position{random.bounded(2), 0});
    forEachPoint(dungeon.rect(), [&](QPoint point) {
        if (point.x() > 0 && (point.y() > 0 || random.bounded(14) == 0))
            dungeon.editFloor(0).setEdge(point, Direction::West,
                                         random.bounded(6) > 0 && point.y() > 0 ? Kind::Wall
                                         : random.bounded(2) == 0 ? Kind::OneWayWallSE
                                                                  : Kind::OneWayWallNW);
        if (random.bounded(40) == 0)
            dungeon.setCell(Position::at(point, 0), Cell::plain(Kind::Warp));
        // Most of what bars the way is in the corridor, and most gifts are in the alcoves.
        const StoryEvent event = randomDevice(random, dungeon);
        if (random.bounded(10) < (event.touch.isEmpty() == (point.y() > 0) ? 7 : 1))
            dungeon.setStoryEvent({0, point}, event);
    });
    const Script end{Command::with(Verb::End, "WON")};
    dungeon.setStoryEvent(
        {0, {length - 1, 0}},
        {.enter = random.bounded(2) == 0 ? end : needing(Command::with(Verb::IfHas, "a"), end)});
    return dungeon;
}

} // namespace meikyu
