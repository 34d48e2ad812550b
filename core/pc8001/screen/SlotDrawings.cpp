#include "core/pc8001/screen/SlotDrawings.h"

#include "core/view/Figure.h"

#include <cmath>

namespace meikyu::pc8001 {
namespace {

constexpr int middleColumn = screenColumns / 2;
constexpr double columnsPerUnit = pictureCharacters.width() / 2.0;

/// Half the width, in whole columns, of the wall at the far end of the cells at `depth`.
int halfWidthAt(int depth)
{
    return int(
        columnsPerUnit
            * spanOf(figureOf(screenField, {depth, 0, Part::FrontFace}, Look::Wall).first()).right
        + 0.4);
}

int dotY(double y)
{
    return int(
        std::floor((1 + y / screenField.halfHeight) * pictureCharacters.height() * dotsDown / 2));
}

template <typename DotX>
QList<QPoint> dotsOf(const Shape& shape, const DotX& dotX)
{
    QList<QPoint> dots;
    for (const QPointF point : shape.points)
        dots.emplace_back(dotX(point.x()), dotY(point.y()));
    return dots;
}

void addShape(Drawing& drawing, QList<QPoint> dots, bool solid)
{
    if (solid) {
        drawing.addSolid(dots);
        dots << QPoint(dots.first());
    }
    for (qsizetype index = 1; index < dots.size(); ++index)
        drawing.addLine(dots[index - 1], dots[index]);
}

} // namespace

std::pair<int, int> columnsOfFace(Slot slot)
{
    const auto corner = [&](int side, int depth) {
        return middleColumn + (2 * slot.lane + side) * halfWidthAt(depth);
    };
    switch (slot.part) {
    case Part::LeftFace: return {corner(-1, slot.depth - 1), corner(-1, slot.depth) - 1};
    case Part::RightFace: return {corner(1, slot.depth), corner(1, slot.depth - 1) - 1};
    default: return {corner(-1, slot.depth), corner(1, slot.depth) - 1};
    }
}

std::array<Drawing, 4> faceDrawings(Slot slot)
{
    // The figure is stretched a little, to end on the outer dots of the face's own columns.
    const Figure figure = figureOf(screenField, slot, Look::Door);
    const Span span = spanOf(figure.first());
    const int left = columnsOfFace(slot).first * dotsAcross;
    const int right = (columnsOfFace(slot).second + 1) * dotsAcross - 1;
    const auto dotX = [&](double x) {
        return left + int(std::lround((x - span.left) / (span.right - span.left) * (right - left)));
    };

    std::array<Drawing, 4> drawings;
    const QList<QPoint> outline = dotsOf(figure.first(), dotX);
    for (qsizetype index = 0; index < outline.size(); ++index) {
        const QPoint from = outline[index];
        const QPoint to = outline[(index + 1) % outline.size()];
        drawings[from.x() != to.x() ? TopAndBottom
                 : from.x() == left ? LeftUpright
                                    : RightUpright]
            .addLine(from, to);
    }
    // On a narrow face, a door's handle would only fill its frame in; one column has room for
    // neither.
    if (right - left < dotsAcross)
        return drawings;
    constexpr int narrowestForHandle = 24;
    for (const Shape& shape : figure.mid(1, right - left < narrowestForHandle ? 1 : -1))
        addShape(drawings[DoorFrame], dotsOf(shape, dotX), false);
    return drawings;
}

std::array<Drawing, 4> contentDrawings(Slot slot)
{
    // Every lane shows the middle lane's figure, moved by whole columns, so that the Z80's tables
    // need to hold it only once.
    const Slot middle{slot.depth, 0, Part::Content};
    const auto leftOf = [](Slot each) {
        return spanOf(figureOf(screenField, each, Look::Warp).first()).left;
    };
    const int shift = int(std::lround((leftOf(slot) - leftOf(middle)) * columnsPerUnit));
    const auto dotX = [&](double x) {
        return (middleColumn + shift) * dotsAcross
             + int(std::floor(x * columnsPerUnit * dotsAcross));
    };

    std::array<Drawing, 4> drawings;
    for (std::size_t index = 0; index < contentLooks.size(); ++index) {
        for (const Shape& shape : figureOf(screenField, middle, contentLooks[index]))
            addShape(drawings[index], dotsOf(shape, dotX), shape.solid);
    }
    return drawings;
}

} // namespace meikyu::pc8001
