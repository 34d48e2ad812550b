#include "core/edit/Floating.h"

#include "core/edit/Losses.h"

namespace meikyu {

Floating Floating::lifted(Dungeon dungeon, int floor, const Area& area)
{
    const Clip clip = cut(dungeon, floor, area);
    return {std::move(dungeon), floor, clip, clip.origin};
}

Floating::Floating(Dungeon ground, int floor, Clip clip, QPoint corner)
    : ground_(std::move(ground)), floor_(floor), clip_(std::move(clip)), home_(corner, clip_.size)
{}

Floating Floating::moved(QPoint offset) const
{
    Floating result = *this;
    result.home_.translate(offset);
    return result;
}

Floating Floating::transformed(Transform transform) const
{
    Floating result = *this;
    result.clip_ = meikyu::transformed(clip_, transform);
    return result;
}

Floating::Dropped Floating::dropped() const
{
    Dropped result{ground_};
    result.area = paste(result.dungeon, floor_, clip_, corner());
    return result;
}

QStringList Floating::losses() const
{
    const auto isCut = [this](QPoint point) { return !landingOf(point, corner(), ground_); };
    QStringList lines;
    if (const auto count = std::ranges::count_if(clip_.pieces, isCut, &Clip::Piece::point);
        count > 0)
        lines << Tr::tr("Cells cut off at the edge of the floor: %1").arg(count);
    for (const Clip::CarriedEvent& carried : clip_.events) {
        if (isCut(carried.point))
            lines << Tr::tr("Cut off at the edge: %1").arg(eventLabel(carried.event));
        else if (carried.target && isCut(*carried.target))
            lines << Tr::tr("The target of a warp is cut off at the edge, so it is random now.");
    }
    return ground_.floor(floor_).events().isEmpty()
             ? lines
             : lines + lossesBetween(ground_, dropped().dungeon);
}

QPoint Floating::corner() const
{
    const QSize shrink = home_.size() - clip_.size;
    return home_.topLeft() + QPoint(shrink.width() / 2, shrink.height() / 2);
}

} // namespace meikyu
