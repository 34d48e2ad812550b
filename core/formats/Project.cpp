#include "core/formats/Project.h"

#include "core/base/Error.h"

namespace meikyu {
namespace {

/// A project keeps its legend as text, which cannot spell a value such as "1,50". Such a legend is
/// left out, or the project would not open again.
Legend keepable(const Legend& legend)
{
    try {
        Legend::parse(legend.text());
        return legend;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Project Project::imported(const FoundMap& found)
{
    Project project{.dungeon = found.dungeon, .importedLegend = keepable(found.legend)};
    project.setFirstTarget(
        {.address = found.address,
         .customLayout = found.layout.isCustom() ? std::optional(found.layout) : std::nullopt});
    return project;
}

Project Project::fitted(const Dungeon& dungeon)
{
    const pc8001::Load load{pc8001::defaultAddress, imageSize(dungeon)};
    Project project{dungeon};
    if (!pc8001::misfitOf(load).isEmpty())
        project.setFirstTarget({.address = pc8001::addressThatFits(load).value_or(load.address)});
    return project;
}

Target Project::firstTarget() const
{
    const auto first = std::ranges::find_if(targets, &Target::isKnown);
    return first == targets.end() ? Target() : *first;
}

void Project::setFirstTarget(const Target& target)
{
    if (const auto first = std::ranges::find_if(targets, &Target::isKnown); first != targets.end())
        *first = target;
    else if (target != Target())
        targets << target;
}

Target Project::gameTarget() const
{
    const auto game = std::ranges::find_if(targets, &Target::game);
    return game == targets.end() ? firstTarget() : *game;
}

std::optional<Layout> Project::customLayout() const
{
    for (const Target& target : targets) {
        if (target.customLayout)
            return target.customLayout;
    }
    return std::nullopt;
}

void Project::follow(const FloorOrder& order)
{
    for (Target& target : targets) {
        if (!target.onlyFloor)
            continue;
        target.onlyFloor = order.newIndexOf(*target.onlyFloor);
        if (!target.onlyFloor)
            target.path.clear();
    }
}

} // namespace meikyu
