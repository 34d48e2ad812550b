#include "core/model/story/Outline.h"

#include "core/base/Entries.h"

#include <QMultiHash>

namespace meikyu {
namespace {

using enum Verb;

/// Enough for every real story. Many keys that each fit many locks would only blot out the map.
constexpr int mostTies = 2'000;

/// The spots that give or test each item, and that set or heed each flag.
struct Ends {
    QMultiHash<QString, Spot> keys, locks, levers, gates;
};

Ends endsOf(const Dungeon& dungeon)
{
    Ends ends;
    dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        if (event.becomes)
            ends.gates.insert(event.becomes->flag, spot);
        event.forEachCommand([&](const Command& command) {
            if (command.verb == Give)
                ends.keys.insert(command.text, spot);
            else if (command.verb == IfHas)
                ends.locks.insert(command.text, spot);
            else if (command.verb == Set)
                ends.levers.insert(command.text, spot);
        });
    });
    return ends;
}

/// The tests are in the order of what a designer most needs to see.
const char* likenessOf(Spot spot, const StoryEvent& event, const Ends& ends)
{
    bool givesKey = false;
    bool falls = false;
    event.forEachCommand([&](const Command& command) {
        givesKey |= command.verb == Give && ends.locks.contains(command.text);
        falls |= command.verb == Go && command.place.sameCell(spot.position().down());
    });
    const std::pair<bool, const char*> tests[] = {
        {event.has(End), "ending"},
        {event.has(Fight), "boss"},
        {event.has(Pay), event.has(Stop) ? "toll" : "shop"},
        {event.has(IfHas) && event.has(Stop), "lock"},
        {event.has(Set) || event.has(Clear), "lever"},
        {event.becomes.has_value(), "gate"},
        {event.has(Go), event.has(Ask) ? "lift"
                        : falls        ? "chute"
                                       : "teleport"},
        {event.has(Give) || event.has(Gold), givesKey ? "key" : "treasure"},
        {event.has(Hurt), "pit"},
        {event.has(Heal), "spring"},
        {event.has(Verb::Turn), "spinner"},
        {event.has(Say), event.enter.isEmpty() ? "sign" : "message"},
        {true, "script"}};
    return std::ranges::find(tests, true, &std::pair<bool, const char*>::first)->second;
}

void addTies(QList<Tie>& ties, const QMultiHash<QString, Spot>& causes,
             const QMultiHash<QString, Spot>& effects)
{
    for (const auto [name, from] : entriesOf(causes)) {
        for (auto [to, end] = effects.equal_range(name); to != end && ties.size() < mostTies;
             ++to) {
            if (*to != from)
                ties << Tie{from, *to};
        }
    }
}

} // namespace

Outline outlineOf(const Dungeon& dungeon)
{
    const Ends ends = endsOf(dungeon);
    Outline outline;
    dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        outline.events << Likeness{spot, likenessOf(spot, event, ends)};
    });
    addTies(outline.ties, ends.levers, ends.gates);
    addTies(outline.ties, ends.keys, ends.locks);
    dungeon.forEachGo(
        [&](Spot spot, Position place) { outline.ties << Tie{spot, Spot::of(place), true}; });
    return outline;
}

} // namespace meikyu
