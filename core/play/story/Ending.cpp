#include "core/play/story/Ending.h"

namespace meikyu {

std::optional<Position> endingOf(const Dungeon& dungeon)
{
    std::optional<Position> ending;
    dungeon.forEachStoryEvent([&](Spot spot, const StoryEvent& event) {
        if (event.has(Verb::End))
            ending = spot.position();
    });
    return ending;
}

} // namespace meikyu
