#include "core/edit/Floating.h"

#include "core/edit/Losses.h"

namespace meikyu {

namespace {

/// Counts the ladders, chests and warps that are lost.
class LostFixtures {
public:
    void add(Kind kind) { counts_[int(kind)] += int(isOpen(kind) && !isPlainFloor(kind)); }

    /// `form` takes a kind's name and its count.
    QStringList lines(const QString& form) const
    {
        QStringList lines;
        for (const KindInfo& info : kindTable) {
            if (const int count = counts_[int(info.kind)]; count > 0)
                lines << form.arg(kindName(info.kind)).arg(count);
        }
        return lines;
    }

private:
    std::array<int, kindCount> counts_{};
};

} // namespace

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
    int cutCount = 0;
    LostFixtures cutOff;
    LostFixtures covered;
    for (const Clip::Piece& piece : clip_.pieces) {
        if (const std::optional<QPoint> landing = landingOf(piece.point, corner(), ground_);
            !landing) {
            ++cutCount;
            cutOff.add(piece.cell.kind());
        } else if (const Kind beneath = ground_.floor(floor_).at(*landing).kind();
                   beneath != piece.cell.kind()) {
            covered.add(beneath);
        }
    }
    QStringList lines = covered.lines(Tr::tr("%1 covered: %2"));
    if (cutCount > 0)
        lines << Tr::tr("Cells cut off at the edge of the floor: %1").arg(cutCount);
    lines += cutOff.lines(Tr::tr("%1 cut off: %2"));
    for (const Clip::CarriedEvent& carried : clip_.events) {
        if (isCut(carried.point))
            lines << Tr::tr("Cut off at the edge: %1").arg(eventLabel(carried.event));
        else if (carried.target && isCut(*carried.target))
            lines << Tr::tr("The target of a warp is cut off at the edge, so it is random now.");
    }
    for (const ClipStory::CarriedEvent& carried : clip_.story.events) {
        if (isCut(carried.point))
            lines << Tr::tr("Cut off at the edge: %1").arg(Tr::tr("a script"));
    }
    return ground_.floor(floor_).events().isEmpty() && !ground_.story()
             ? lines
             : lines + lossesBetween(ground_, dropped().dungeon);
}

QPoint Floating::corner() const
{
    const QSize shrink = home_.size() - clip_.size;
    return home_.topLeft() + QPoint(shrink.width() / 2, shrink.height() / 2);
}

} // namespace meikyu
