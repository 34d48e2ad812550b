#include "core/edit/Losses.h"

#include "core/base/Entries.h"

namespace meikyu {
namespace {

/// Empty if nothing of the event is lost.
QString lossOf(Position place, const Event& was, const Event& is)
{
    const bool hadMoreThanTarget = was.number || !was.note.isEmpty();
    if (hadMoreThanTarget ? was.number != is.number || was.note != is.note
                          : is.isEmpty() && !was.target)
        return Tr::tr("Removed at %1: %2").arg(placeLabel(place), eventLabel(was));
    if (was.target && !is.target)
        return Tr::tr("The warp at %1 no longer leads to %2.")
            .arg(placeLabel(place), placeLabel(*was.target));
    return {};
}

int countOfGos(const StoryEvent& event)
{
    int count = 0;
    event.forEachCommand([&](const Command& command) { count += int(command.verb == Verb::Go); });
    return count;
}

QStringList lossesOfStory(const Dungeon& before, const Dungeon& after, const WhereTo& whereTo)
{
    QStringList lines;
    before.forEachStoryEvent([&](Spot spot, const StoryEvent& was) {
        const std::optional<Position> now = whereTo ? whereTo(spot.position()) : spot.position();
        const StoryEvent is = now && after.contains(*now)
                                ? after.storyEvent({now->floor, now->point(), spot.site})
                                : StoryEvent();
        if (is.isEmpty() || (was.becomes && !is.becomes))
            lines << Tr::tr("Removed at %1: %2").arg(spotLabel(spot), Tr::tr("a script"));
        else if (countOfGos(is) < countOfGos(was))
            lines << Tr::tr(
                         "The script at %1 no longer moves the party, because the place is gone.")
                         .arg(spotLabel(spot));
    });
    return lines;
}

} // namespace

QStringList lossesBetween(const Dungeon& before, const Dungeon& after, const WhereTo& whereTo)
{
    QStringList lines = lossesOfStory(before, after, whereTo);
    for (int index = 0; index < before.floorCount(); ++index) {
        const Floor& floor = before.floor(index);
        if (!whereTo && index < after.floorCount() && floor.events() == after.floor(index).events())
            continue;
        for (const auto [cell, event] : entriesOf(floor.events())) {
            const Position place = Position::at(floor.pointOf(cell), index);
            const std::optional<Position> now = whereTo ? whereTo(place) : place;
            if (const QString loss =
                    lossOf(place, event, now && after.contains(*now) ? after.event(*now) : Event());
                !loss.isEmpty())
                lines << loss;
        }
    }
    if (before.chosenStart() && !after.chosenStart())
        lines.prepend(Tr::tr("The start was at %1, which is gone, so it has moved.")
                          .arg(placeLabel(*before.chosenStart())));
    return lines;
}

QStringList laddersChangedBeside(int floor, const Dungeon& before, const Dungeon& after)
{
    QStringList lines;
    for (const int other : {floor - 1, floor + 1}) {
        if (!before.contains({.floor = other}))
            continue;
        for (const Position place : cellsOn(before, other, isLadder)) {
            if (after.kind(place) != before.kind(place))
                lines << Tr::tr("Removed at %1: %2")
                             .arg(placeLabel(place), kindName(before.kind(place)));
        }
        for (const Position place : cellsOn(after, other, isLadder)) {
            if (after.kind(place) != before.kind(place))
                lines << Tr::tr("Added at %1: %2")
                             .arg(placeLabel(place), kindName(after.kind(place)));
        }
    }
    return lines;
}

QString noteOnOneLine(const Event& event)
{
    return event.note.split('\n', Qt::SkipEmptyParts).join(" / ").simplified();
}

QString eventLabel(const Event& event)
{
    constexpr int longestNote = 40;
    const QString label = event.number          ? Tr::tr("event %1").arg(*event.number)
                        : !event.note.isEmpty() ? Tr::tr("note")
                        : event.target          ? Tr::tr("a fixed warp")
                                                : Tr::tr("an event");
    const QString note = noteOnOneLine(event);
    return note.isEmpty()
             ? label
             : Tr::tr("%1 \"%2\"")
                   .arg(label, note.size() > longestNote ? note.left(longestNote) + "…" : note);
}

} // namespace meikyu
