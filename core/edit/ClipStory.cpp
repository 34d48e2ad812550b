#include "core/edit/ClipStory.h"

#include "core/edit/OneWay.h"
#include "core/model/story/Uses.h"

namespace meikyu {
namespace {

/// The cell that lies across an edge from the one that owns it.
QPoint beyond(const Dungeon& dungeon, Spot edge)
{
    return dungeon.modulo(edge.position().ahead()).point();
}

void addNamed(Story& named, const Story& story, const StoryEvent& event)
{
    for (const Name& name : namesIn(event)) {
        if (name.sort == Operand::Item)
            named.adopt({.items = {story.items[indexOfId(story.items, name.id)]}});
        else if (name.sort == Operand::Monster)
            named.adopt({.monsters = {story.monsters[indexOfId(story.monsters, name.id)]}});
    }
}

Turn turnAfter(Turn turn, Transform transform)
{
    if (const std::optional<Direction> point = pointOf(turn))
        return turnTo(transformed(*point, transform));
    if (isRotation(transform) || (turn != Turn::Left && turn != Turn::Right))
        return turn;
    return turn == Turn::Left ? Turn::Right : Turn::Left;
}

} // namespace

ClipStory ClipStory::of(const Dungeon& dungeon, int floor, const Area& area,
                        const std::function<QPoint(QPoint)>& inClip)
{
    ClipStory clip;
    dungeon.forEachGo([&](Spot spot, Position place) {
        if (place.floor == floor && area.contains(place.point()))
            clip.goals << Goal{inClip(place.point()), place, spot.position()};
    });
    dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        if (spot.floor != floor)
            return;
        const Direction side = spot.position().facing;
        if (area.contains(spot.point))
            clip.events << CarriedEvent{inClip(spot.point), spot.side(), event};
        else if (spot.isEdge() && area.contains(beyond(dungeon, spot)))
            clip.events << CarriedEvent{inClip(beyond(dungeon, spot)), opposite(side), event};
        else
            return;
        addNamed(clip.named, *dungeon.story(), event);
    });
    return clip;
}

ClipStory ClipStory::transformed(QSize size, Transform transform) const
{
    ClipStory result = *this;
    for (Goal& goal : result.goals)
        goal.point = meikyu::transformed(goal.point, size, transform);
    for (auto& [point, side, event] : result.events) {
        point = meikyu::transformed(point, size, transform);
        if (side) {
            const Direction before = std::exchange(*side, meikyu::transformed(*side, transform));
            if (event.becomes)
                event.becomes->kind = kindAfterTurn(event.becomes->kind, before, *side);
        }
        event.changeCommands([&](Command& command) {
            if (command.verb == Verb::IfHeading)
                command.number = int(meikyu::transformed(Direction(command.number), transform));
            else if (command.verb == Verb::Turn)
                command.number = int(turnAfter(Turn(command.number), transform));
            return true;
        });
    }
    return result;
}

void ClipStory::paste(Dungeon& dungeon,
                      const std::function<std::optional<Position>(QPoint)>& placeOf) const
{
    const auto follow = [&](Position old) -> std::optional<Position> {
        if (const auto goal = std::ranges::find(goals, old, &Goal::old); goal != goals.end())
            return placeOf(goal->point);
        return dungeon.contains(old) ? std::optional(old) : std::nullopt;
    };
    if (wasCut && !goals.isEmpty()) {
        dungeon.forEachStoryEvent([&](Spot spot, StoryEvent event) {
            // Another project's script may lead to the same numbers by chance.
            if (std::ranges::none_of(
                    goals, [&](const Goal& goal) { return goal.script.sameCell(spot.position()); }))
                return;
            event.movePlaces(follow);
            dungeon.setStoryEvent(spot, event);
        });
    }
    for (auto [point, side, event] : events) {
        const std::optional<Position> place = placeOf(point);
        if (!place)
            continue;
        event.movePlaces(follow);
        if (side && !dungeon.options().thinWalls)
            event.becomes.reset();
        dungeon.setStoryEvent(dungeon.spotAt(*place, side), event);
    }
    if (!events.isEmpty())
        dungeon.editStory().adopt(named);
}

void eraseStoryEvents(Dungeon& dungeon, int floor, const Area& area, bool withOutline)
{
    dungeon.floor(floor).forEachStoryEvent([&](QPoint point, Site site, const StoryEvent&) {
        const Spot spot{floor, point, site};
        const bool hasOwner = area.contains(point);
        const bool hasBeyond = spot.isEdge() ? area.contains(beyond(dungeon, spot)) : hasOwner;
        if ((hasOwner && hasBeyond)
            || (withOutline && (hasOwner || hasBeyond) && isOpen(dungeon.kind(spot))))
            dungeon.setStoryEvent(spot, {});
    });
}

} // namespace meikyu
