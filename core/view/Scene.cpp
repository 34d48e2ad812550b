#include "core/view/Scene.h"

#include <algorithm>

namespace meikyu {
namespace {

/// The parts of the picture's width that no wall has covered yet. Walls reach from the ground to
/// the ceiling, so each hides everything behind it in its span.
class Gaps {
public:
    bool show(Span span) const
    {
        return std::ranges::any_of(gaps_, [&](Span gap) {
            return std::min(gap.right, span.right) - std::max(gap.left, span.left) > epsilon;
        });
    }

    void cover(Span span)
    {
        QList<Span> rest;
        for (const Span gap : std::as_const(gaps_)) {
            for (const Span side : {Span{gap.left, std::min(gap.right, span.left)},
                                    Span{std::max(gap.left, span.right), gap.right}}) {
                if (side.right - side.left > epsilon)
                    rest << side;
            }
        }
        gaps_ = rest;
    }

private:
    static constexpr double epsilon = 1e-9;
    QList<Span> gaps_{{-1, 1}};
};

std::uint32_t dimmed(std::uint32_t rgb, double brightness)
{
    std::uint32_t result = 0;
    for (const int shift : {0, 8, 16})
        result |= std::uint32_t(double((rgb >> shift) & 0xFF) * brightness) << shift;
    return result;
}

} // namespace

Scene sceneFrom(const Dungeon& dungeon, Position party, const Field& field)
{
    Scene scene;
    Gaps gaps;
    for (const Slot slot : slotsOf(field)) {
        const Sight sight = sightAt(dungeon, party, slot);
        if (sight.look == Look::Nothing)
            continue;
        const Figure figure = figureOf(field, slot, sight.look);
        const Span span = spanOf(figure.first());
        if (!gaps.show(span))
            continue;
        if (slot.isFace())
            gaps.cover(span);
        scene << SceneItem{slot, dungeon.wrapped(positionOf(party, slot)), sight, figure};
    }
    std::ranges::reverse(scene);
    // The ground hides nothing, so all of it goes first and never covers the foot of a wall.
    std::stable_partition(scene.begin(), scene.end(),
                          [](const SceneItem& item) { return item.slot.part == Part::Ground; });
    return scene;
}

Ink inkOf(const SceneItem& item)
{
    constexpr std::uint32_t greyForBlack = 0x787888;
    constexpr double fadePerCell = 0.13;
    // Brightnesses, as shares of the colour's own. Only the lines of walls and contents have it
    // all.
    constexpr double groundLine = 0.5;
    constexpr double blackGroundLine = 0.3;
    constexpr double groundFill = 0.3;
    constexpr double frontFill = 0.13;
    constexpr double otherFill = 0.08;
    // Lines thin as they fade, except on the ground.
    constexpr double leastWidth = 0.003;
    constexpr double widthFromLight = 0.008;
    constexpr double groundWidth = 0.004;

    const bool black = item.sight.colour == Colour::Black;
    const std::uint32_t rgb = colourTable[int(item.sight.colour)].rgb;
    const std::uint32_t line = black ? greyForBlack : rgb;
    const double light = 1 / (1 + fadePerCell * item.slot.depth);
    const double width = leastWidth + widthFromLight * light;
    if (item.slot.part == Part::Ground)
        return {dimmed(line, (black ? blackGroundLine : groundLine) * light),
                dimmed(rgb, groundFill * light), groundWidth};
    const double wash = item.slot.part == Part::FrontFace ? frontFill : otherFill;
    return {dimmed(line, light), dimmed(rgb, wash * light), width};
}

} // namespace meikyu
