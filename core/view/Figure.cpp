#include "core/view/Figure.h"

#include <algorithm>
#include <cmath>

namespace meikyu {
namespace {

/// The eye is this far behind the party's cell, so that the cell's own sides and floor show.
constexpr double eyeSetback = 0.25;
constexpr double ceilingY = -0.5;
constexpr double groundY = 0.5;

/// In a cell: x from -0.5 (left) to 0.5, y from the ceiling to the ground, z from 0 (near) to 1.
struct Point3 {
    double x;
    double y;
    double z;
};

/// Draws in one cell of the field.
class Sketch {
public:
    Sketch(const Field& field, Slot slot) : field_(field), slot_(slot) {}

    Figure take() { return std::move(figure_); }

    void face(bool withDoor)
    {
        panel(0, 1, ceilingY, true);
        if (!withDoor)
            return;
        panel(0.25, 0.75, -0.25, false);
        add({onFace(0.65, 0.08), onFace(0.65, 0.18)}, false);
    }

    void ground() { flat(0.5, groundY, 0, 1, true); }

    void warp()
    {
        for (const double radius : {0.36, 0.18})
            add({{0, groundY, 0.62 - radius},
                 {radius, groundY, 0.62},
                 {0, groundY, 0.62 + radius},
                 {-radius, groundY, 0.62},
                 {0, groundY, 0.62 - radius}},
                false);
        for (const double x : {-0.2, 0.0, 0.2})
            add({{x, 0.38, 0.7}, {x, x == 0 ? 0.1 : 0.22, 0.7}}, false);
    }

    void chest()
    {
        constexpr double half = 0.2;
        constexpr double top = 0.25;
        constexpr double lid = 0.34;
        constexpr double front = 0.72;
        constexpr double rear = 0.95;
        if (slot_.lane != 0) {
            const double x = slot_.lane > 0 ? -half : half;
            add({{x, top, front}, {x, top, rear}, {x, groundY, rear}, {x, groundY, front}}, true);
        }
        flat(half, top, front, rear, true);
        add({{-half, top, front},
             {half, top, front},
             {half, groundY, front},
             {-half, groundY, front}},
            true);
        add({{-half, lid, front}, {half, lid, front}}, false);
        add({{-0.03, lid, front}, {-0.03, 0.41, front}, {0.03, 0.41, front}, {0.03, lid, front}},
            false);
    }

    /// A hatch at height `hatchY`, and a ladder from it to height `endY`.
    void ladder(double hatchY, double endY)
    {
        constexpr double half = 0.11;
        constexpr double z = 0.85;
        constexpr double rungGap = 0.16;
        flat(0.26, hatchY, 0.55, 0.95, true);
        for (const double x : {-half, half})
            add({{x, hatchY, z}, {x, endY, z}}, false);
        const double top = std::min(hatchY, endY);
        const int rungs = int(std::abs(hatchY - endY) / rungGap);
        for (int rung = 0; rung < rungs; ++rung) {
            const double y = top + (rung + 0.6) * rungGap;
            add({{-half, y, z}, {half, y, z}}, false);
        }
    }

private:
    /// A point on the slot's face, `along` it from 0 to 1.
    Point3 onFace(double along, double y) const
    {
        if (slot_.part == Part::FrontFace)
            return {along - 0.5, y, 1};
        return {slot_.part == Part::LeftFace ? -0.5 : 0.5, y, along};
    }

    void panel(double from, double to, double top, bool solid)
    {
        add({onFace(from, groundY), onFace(from, top), onFace(to, top), onFace(to, groundY)},
            solid);
    }

    void flat(double half, double y, double front, double rear, bool solid)
    {
        add({{-half, y, front}, {half, y, front}, {half, y, rear}, {-half, y, rear}}, solid);
    }

    double distanceOf(double z) const
    {
        if (field_.distances.empty())
            return eyeSetback + slot_.depth + z;
        return std::lerp(field_.distances[slot_.depth], field_.distances[slot_.depth + 1], z);
    }

    void add(std::initializer_list<Point3> points, bool solid)
    {
        Shape shape{.solid = solid};
        for (const Point3& point : points) {
            const double scale = field_.focalLength / distanceOf(point.z);
            shape.points << QPointF(slot_.lane + point.x, point.y + field_.eyeRise) * scale;
        }
        figure_ << shape;
    }

    Field field_;
    Slot slot_;
    Figure figure_;
};

} // namespace

Figure figureOf(const Field& field, Slot slot, Look look)
{
    Sketch sketch(field, slot);
    switch (look) {
    case Look::Nothing: break;
    case Look::Wall: sketch.face(false); break;
    case Look::Door: sketch.face(true); break;
    case Look::Ground: sketch.ground(); break;
    case Look::Warp: sketch.warp(); break;
    case Look::Chest: sketch.chest(); break;
    case Look::LadderUp: sketch.ladder(ceilingY, groundY); break;
    case Look::LadderDown: sketch.ladder(groundY, 0.1); break;
    }
    return sketch.take();
}

Span spanOf(const Shape& shape)
{
    const auto [left, right] = std::ranges::minmax(shape.points, {}, &QPointF::x);
    return {left.x(), right.x()};
}

} // namespace meikyu
