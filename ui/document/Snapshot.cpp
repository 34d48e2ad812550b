#include "ui/document/Snapshot.h"

#include "core/edit/Losses.h"

namespace meikyu {

Floating Snapshot::lifted() const
{
    return floating ? *floating : Floating::lifted(dungeon, floorIndex, selection);
}

void Snapshot::hold(const Floating& cells)
{
    const Floating::Dropped shown = cells.dropped();
    dungeon = shown.dungeon;
    selection = shown.area;
    floating = cells;
    losses = cells.losses();
}

Clip Snapshot::cutSelection()
{
    const Floating cells = lifted();
    dungeon = cells.ground();
    floating.reset();
    losses = QStringList();
    for (const Clip::CarriedEvent& carried : cells.clip().events)
        *losses << Tr::tr("Removed with the cells: %1").arg(eventLabel(carried.event));
    if (!cells.clip().story.events.isEmpty())
        *losses << Tr::tr("Removed with the cells: %1").arg(Tr::tr("a script"));
    return cells.clip();
}

void Snapshot::select(const Area& area)
{
    selection = area;
    floating.reset();
}

void Snapshot::restack(const std::function<FloorOrder(Dungeon&)>& change)
{
    const Dungeon before = dungeon;
    const FloorOrder order = change(dungeon);
    follow(order);
    floating.reset();
    losses =
        lossesBetween(before, dungeon, [&](Position place) { return order.newPlaceOf(place); });
}

} // namespace meikyu
