#include "core/play/story/Plot.h"

namespace meikyu {

Plot::Plot(Dungeon dungeon) : dungeon_(std::move(dungeon)), story_(dungeon_.editStory())
{
    dungeon_.forEachStoryEvent([this](Spot spot, const StoryEvent& event) {
        event.forEachCommand([&](const Command& command) { number(command, spot); });
        if (event.becomes)
            addFlag(event.becomes->flag, spot);
    });
}

std::optional<int> Plot::variableOf(const Command& command) const
{
    const Operand sort = infoOf(command.verb).operand;
    if (sort == Operand::Item)
        return variableOfItem(subjectOf(command));
    return sort == Operand::Flag || command.verb == Verb::Once ? std::optional(subjectOf(command))
                                                               : std::nullopt;
}

const StoryEvent* Plot::eventAt(Spot spot) const
{
    return dungeon_.contains(spot.position())
             ? dungeon_.floor(spot.floor).findStoryEvent(spot.point, spot.site)
             : nullptr;
}

void Plot::number(const Command& command, Spot spot)
{
    const Operand sort = infoOf(command.verb).operand;
    if (command.verb == Verb::Once)
        subjects_[&command] = addFlag({}, spot);
    else if (sort == Operand::Flag)
        subjects_[&command] = addFlag(command.text, spot);
    else if (sort == Operand::Item)
        subjects_[&command] = indexOfId(story_.items, command.text);
    else if (sort == Operand::Monster)
        subjects_[&command] = indexOfId(story_.monsters, command.text);
}

int Plot::addFlag(const QString& name, Spot spot)
{
    if (name.isEmpty() || !flagNumbers_.contains(name)) {
        flagNumbers_[name] = int(flags_.size());
        flags_ << Flag{name, spot};
    }
    return flagNamed(name);
}

} // namespace meikyu
