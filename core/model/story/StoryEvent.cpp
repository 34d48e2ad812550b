#include "core/model/story/StoryEvent.h"

namespace meikyu {

QString spotLabel(Spot spot)
{
    QString place = placeLabel(spot.position());
    switch (spot.site) {
    case Site::NorthEdge: return Tr::tr("%1, north edge").arg(place);
    case Site::WestEdge: return Tr::tr("%1, west edge").arg(place);
    case Site::Cell: break;
    }
    return place;
}

void StoryEvent::forEachCommand(const std::function<void(const Command&)>& visit) const
{
    meikyu::forEachCommand(touch, visit);
    meikyu::forEachCommand(enter, visit);
}

void StoryEvent::changeCommands(const std::function<bool(Command&)>& change)
{
    meikyu::changeCommands(touch, change);
    meikyu::changeCommands(enter, change);
}

bool StoryEvent::has(Verb verb) const
{
    bool found = false;
    forEachCommand([&](const Command& command) { found |= command.verb == verb; });
    return found;
}

void StoryEvent::movePlaces(const std::function<std::optional<Position>(Position)>& whereTo)
{
    if (!has(Verb::Go))
        return;
    changeCommands([&](Command& command) {
        if (command.verb != Verb::Go)
            return true;
        const std::optional<Position> place = whereTo(command.place);
        command.place = place.value_or(Position()).turnedTo(Direction::North);
        return place.has_value();
    });
}

} // namespace meikyu
