#include "core/game/Player.h"

#include "core/game/Engine.h"

namespace meikyu {
namespace {

using namespace engine;
using proof::Passage;
using proof::Reliance;

/// It gives up after this many falls, or keys.
constexpr int mostDeaths = 12;
constexpr int mostKeys = 60'000;

/// It heals when a hero is down to this share of their health, in a fight and out of one.
constexpr double weakInFight = 0.3;
constexpr double weakAtRest = 0.5;
/// It buys healing items until it has this many of each.
constexpr int healingStock = 4;
/// Of a better weapon, armour or a light, where a healing item is worth 1.
constexpr int worthOfArms = 2;

// How long a person takes, in seconds.
constexpr double timeToMove = 0.6;
constexpr double timeToChoose = 1.6;
constexpr double timeToReadACharacter = 0.06;

int fullHealthOf(const Hero& hero, const State& state)
{
    return hero.figures.hp + (state.level - 1) * HpPerLevel;
}

int totalHealth(const State& state)
{
    return std::ranges::fold_left(state.hp, 0, std::plus());
}

int priceOf(const Passage& passage)
{
    int price = 0;
    for (const auto& [command, branch] : passage.answers)
        price += command->verb == Verb::Pay && branch == 0 ? command->number : 0;
    return price;
}

} // namespace

Player::Player(const Proof& proof, const GameBlock& block, std::uint64_t seed, Progress progress)
    : proof_(proof), plot_(proof.plot()), session_(block), random_(seed),
      progress_(std::move(progress)), keysLeft_(mostKeys), floors_(plot_.dungeon().floorCount())
{
    session_.stopWatching();
    for (const PathStep& step : *proof.winningPath()) {
        // Free steps are found afresh, but for those that change floor or cost gold.
        if (!step.passage->isFree() || step.from.floor != step.to.floor
            || priceOf(*step.passage) > 0)
            deeds_.push_back(step.passage);
    }
}

bool Player::play()
{
    // As for a person, it is the time taken over the title that settles the luck.
    constexpr int longestWait = pc8001::tStatesPerSecond;
    session_.machine().run(random_.below(longestWait));
    while (session_.mode() == ModeText)
        press('\r');
    while (session_.mode() != ModeWon && deaths_ < mostDeaths && --keysLeft_ > 0
           && plan_.deed < int(deeds_.size())) {
        progress_.stopIfCancelled();
        if (session_.mode() != ModeFallen) {
            advance();
            continue;
        }
        ++deaths_;
        ++floors_[session_.party().floor].deaths;
        levelWanted_ =
            std::max<int>(levelWanted_, std::min<int>(session_.state().level + 1, TopLevel));
        press('\r');
        plan_ = saved_;
    }
    return session_.mode() == ModeWon;
}

void Player::advance()
{
    if (healthShare() < weakAtRest && seekSpring())
        return;
    const Passage& deed = *deeds_[plan_.deed];
    const State state = session_.state();
    if ((state.level < levelWanted_ || state.gold < priceOf(deed)) && seekFight())
        return;
    if (runErrand())
        return;
    const auto isThere = [&](int cell) { return cell == deed.from; };
    if (!isThere(here())) {
        if (!goTo(isThere) && !goTo(isThere, Reliance::Lucky))
            keysLeft_ = 0; // It is stuck, and gives up.
        return;
    }
    // A random warp has done its part wherever it lands, if the next deed can be reached from
    // there.
    const int floor = session_.party().floor;
    if (take(deed) || (deed.reliance == Reliance::Lucky && session_.mode() == ModeMove))
        ++plan_.deed;
    saveIfLeft(floor);
}

void Player::saveIfLeft(int floor)
{
    if (session_.mode() == ModeMove && session_.party().floor != floor)
        saved_ = plan_;
}

bool Player::hasCommand(int cell, Verb verb) const
{
    const StoryEvent* event = plot_.eventAt(Spot::of(plot_.dungeon().positionOf(cell)));
    return event != nullptr && event->has(verb);
}

bool Player::runErrand()
{
    const Dungeon& dungeon = plot_.dungeon();
    const int floor = session_.party().floor;
    const auto isErrand = [&](int cell) {
        const Position place = dungeon.positionOf(cell);
        const StoryEvent* event = plot_.eventAt(Spot::of(place));
        // Better arms are worth a journey to another floor.
        const int worth =
            event != nullptr && cell != here() && event->has(Verb::Pay) ? worthOf(event->enter) : 0;
        // Otherwise it could spend its life walking to the shop for what the walk uses up.
        const bool restocks = worth > 0 && plan_.calls.value(cell) < 2 * healingStock;
        if (place.floor != floor)
            return worth >= worthOfArms && plan_.visited.contains(cell);
        return restocks || worth >= worthOfArms
            || ((event != nullptr || isChest(dungeon.kind(place)))
                && !plan_.visited.contains(cell));
    };
    return visit(isErrand);
}

bool Player::seekSpring()
{
    const int start = here();
    const int floor = session_.party().floor;
    const double before = healthShare();
    if (visit([&](int cell) {
            return cell != start && plot_.dungeon().positionOf(cell).floor == floor
                && hasCommand(cell, Verb::Heal) && !plan_.drySprings.contains(cell);
        })) {
        // One that did no good is not tried again.
        if (session_.mode() == ModeMove && healthShare() <= before
            && hasCommand(here(), Verb::Heal))
            plan_.drySprings << here();
        return true;
    }
    return false;
}

bool Player::seekFight()
{
    const Dungeon& dungeon = plot_.dungeon();
    const int start = here();
    const int level = session_.state().level;
    const bool hasSought = visit([&](int cell) {
        const Position place = dungeon.positionOf(cell);
        return cell != start && dungeon.play().chanceOn(dungeon.kind(place)) > 0
            && !dungeon.floor(place.floor).monsters().isEmpty();
    });
    // A password keeps the new level through a fall.
    if (session_.mode() == ModeMove && session_.state().level > level) {
        press(KeyPassword);
        press('\r');
        saved_ = plan_;
    }
    return hasSought;
}

bool Player::visit(const std::function<bool(int)>& isGoal)
{
    const proof::Passages& passages = proof_.passages();
    const Variables values = session_.storyState(plot_).values;
    const int start = here();
    for (QSet<int> beyondReturn;;) {
        const std::optional<proof::Passages::Walk> walk = passages.walk(
            values, start, [&](int cell) { return isGoal(cell) && !beyondReturn.contains(cell); });
        if (!walk)
            return false;
        const int goal = walk->empty() ? start : walk->back()->to;
        const bool isFree = std::ranges::all_of(
            *walk, [](const Passage* passage) { return priceOf(*passage) == 0; });
        if (isFree && passages.walk(values, goal, [&](int cell) { return cell == start; })) {
            plan_.visited << start;
            return goTo([&](int cell) { return cell == goal; });
        }
        beyondReturn << goal;
    }
}

bool Player::goTo(const std::function<bool(int)>& isGoal, Reliance leastReliable)
{
    const std::optional<proof::Passages::Walk> walk =
        proof_.passages().walk(session_.storyState(plot_).values, here(), isGoal, leastReliable);
    for (const Passage* passage : walk.value_or(proof::Passages::Walk())) {
        const int floor = session_.party().floor;
        const bool goesOn = take(*passage);
        saveIfLeft(floor);
        if (!goesOn)
            break;
    }
    return walk.has_value();
}

bool Player::take(const Passage& passage)
{
    StoryState expected = session_.storyState(plot_);
    Pilot pilot(plot_, follow(plot_, expected, passage,
                              [this](const Command& command) { return choose(command); }));
    bool isFighting = false;
    for (std::optional<char> key; (key = pilot.nextKey(session_)) && keysLeft_ > 0;) {
        const bool wasFighting = std::exchange(isFighting, session_.mode() == ModeFight);
        floors_[session_.party().floor].fights += int(isFighting && !wasFighting);
        if (!isFighting || !healIfWeak(KeyItem, weakInFight))
            press(*key);
    }
    if (session_.mode() != ModeMove)
        return false;
    healIfWeak(KeyBag, weakAtRest);
    plan_.visited << here();
    plan_.calls[here()] += int(hasCommand(here(), Verb::Pay));
    const Variables values = session_.storyState(plot_).values;
    return here() == passage.to
        && std::ranges::all_of(passage.effects, [&](const proof::Effect& effect) {
               return !plot_.isFlag(effect.variable)
                   || values[effect.variable] == expected.values[effect.variable];
           });
}

void Player::press(char key)
{
    const State before = session_.state();
    FloorBalance& floor = floors_[session_.party().floor];
    const int mode = session_.mode();
    const double seconds =
        mode == ModeMove
            ? timeToMove
            : timeToChoose
                  + (mode == ModeFight ? 0
                                       : double(session_.messages().size()) * timeToReadACharacter);
    floor.minutes += seconds / 60;
    --keysLeft_;
    session_.press({&key, 1});

    int full = 0;
    for (const Hero& hero : plot_.story().heroes)
        full += fullHealthOf(hero, before);
    floor.healthLost +=
        100.0 * std::max(0, totalHealth(before) - totalHealth(session_.state())) / full;
    // A floor's level stops following the party's once that has been deeper.
    if (&floor == &floors_[deepest_] || floor.level == 0)
        floor.level = session_.state().level;
    deepest_ = std::max(deepest_, session_.party().floor);
}

double Player::healthShare() const
{
    const State state = session_.state();
    double least = 1;
    for (int hero = 0; hero < plot_.story().heroes.size(); ++hero)
        least = std::min(least,
                         double(state.hp[hero]) / fullHealthOf(plot_.story().heroes[hero], state));
    return least;
}

bool Player::healIfWeak(char keyForBag, double share)
{
    if (healthShare() >= share)
        return false;
    // The strongest in a fight, and otherwise the weakest. What a script tests is kept.
    std::optional<int> best;
    const QList<Item>& items = plot_.story().items;
    for (int item = 0; item < items.size(); ++item) {
        const bool isSpare = items[item].effect == Item::Effect::Heals
                          && session_.state().bag[item] > 0
                          && !proof_.matters(plot_.variableOfItem(item));
        if (isSpare
            && (!best
                || (items[item].power > items[*best].power) == (session_.mode() == ModeFight)))
            best = item;
    }
    if (!best)
        return false;
    press(keyForBag);
    // In some fights the bag stays shut.
    if (session_.mode() != ModeBag)
        return false;
    for (const char key : Pilot::keysToUse(*best, session_))
        press(key);
    return true;
}

int Player::choose(const Command& command) const
{
    if (command.verb == Verb::Pay)
        return session_.state().gold >= command.number ? 0 : 1;
    // Of answers that are worth the same it gives the last, which is usually "no".
    int best = 0;
    for (int index = 1; index < command.branches.size(); ++index) {
        if (worthOf(command.branches[index].script) >= worthOf(command.branches[best].script))
            best = index;
    }
    return best;
}

/// Above 0 for a script that the party would be the better for.
int Player::worthOf(const Script& script) const
{
    const State state = session_.state();
    const QList<Item>& items = plot_.story().items;
    const auto isWanted = [&](int item) {
        if (items[item].effect == Item::Effect::Heals)
            return state.bag[item] < healingStock;
        for (int other = 0; other < items.size(); ++other) {
            if (state.bag[other] > 0 && items[other].effect == items[item].effect
                && items[other].power >= items[item].power)
                return false;
        }
        return items[item].effect != Item::Effect::None;
    };
    int worth = 0;
    for (const Command& command : script) {
        if (command.verb == Verb::Give && isWanted(plot_.subjectOf(command)))
            worth +=
                items[plot_.subjectOf(command)].effect == Item::Effect::Heals ? 1 : worthOfArms;
        else if (command.verb == Verb::Ask || command.verb == Verb::Pay)
            worth += worthOf(command.branches[choose(command)].script);
        else if (command.verb == Verb::Hurt)
            --worth;
    }
    return worth;
}

} // namespace meikyu
