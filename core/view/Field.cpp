#include "core/view/Field.h"

namespace meikyu {
namespace {

Look faceLook(WallView view)
{
    if (view == WallView::Nothing)
        return Look::Nothing;
    return view == WallView::Door ? Look::Door : Look::Wall;
}

} // namespace

QList<Slot> slotsOf(const Field& field)
{
    QList<Slot> all;
    const auto addCell = [&](int depth, int lane) {
        all << Slot{depth, lane, Part::Content} << Slot{depth, lane, Part::Ground};
        // A side face can be seen only from the middle of the view outwards.
        if (lane <= 0)
            all << Slot{depth, lane, Part::LeftFace};
        if (lane >= 0)
            all << Slot{depth, lane, Part::RightFace};
        all << Slot{depth, lane, Part::FrontFace};
    };
    for (int depth = 0; depth < field.depth; ++depth) {
        addCell(depth, 0);
        for (int lane = 1; lane <= field.reach; ++lane) {
            addCell(depth, -lane);
            addCell(depth, lane);
        }
    }
    return all;
}

Position positionOf(Position party, Slot slot)
{
    const Position cell = party.ahead(slot.depth).right(slot.lane);
    if (slot.part == Part::LeftFace)
        return cell.turnedLeft();
    return slot.part == Part::RightFace ? cell.turnedRight() : cell;
}

Sight sightAt(const Dungeon& dungeon, Position party, Slot slot)
{
    const Position position = positionOf(party, slot);
    if (slot.isFace()) {
        const Face face = dungeon.face(position);
        return {faceLook(face.view), face.colour};
    }
    const Cell cell = dungeon.cell(position);
    if (slot.part == Part::Ground)
        return {Look::Ground, isOpen(cell.kind()) ? cell.colour() : Colour::Black};
    return {infoOf(cell.kind()).content,
            cell.colour() == Colour::Black ? Colour::White : cell.colour()};
}

} // namespace meikyu
