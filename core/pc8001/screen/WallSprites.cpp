#include "core/pc8001/screen/WallSprites.h"

#include <cmath>

namespace meikyu::pc8001 {
namespace {

// How far a wall reaches above and below the horizon, for each dot of its half width.
constexpr double riseOfTop = 0.5;
constexpr double dropOfFoot = 0.8;

/// A wall that ends `halfWidth` from the middle has its top and its foot at these heights.
int topAt(double halfWidth)
{
    return horizon - int(std::lround(halfWidth * riseOfTop));
}

int footAt(double halfWidth)
{
    return horizon + int(std::lround(halfWidth * dropOfFoot)) - 1;
}

/// A face as it lies in the picture, a column of dots at a time.
class Face {
public:
    explicit Face(Slot slot)
        : slot_(slot), isSide_(slot.part == Part::RightFace), spread_(2 * slot.lane + 1)
    {}

    int left() const { return (isSide_ ? spread_ : spread_ - 2) * halfWidthAt(slot_.depth); }
    int right() const { return spread_ * halfWidthAt(slot_.depth - int(isSide_)); }
    int top(int x) const { return topAt(scaleAt(x)); }
    int foot(int x) const { return footAt(scaleAt(x)); }
    /// The height that is `share` of the way down.
    int heightAt(int x, double share) const
    {
        return int(std::lround(std::lerp(top(x), foot(x), share)));
    }

    /// The column that is `share` of the way from its inner end to its outer end.
    int columnAt(double share) const
    {
        const double x = isSide_ ? 1 / std::lerp(1.0 / left(), 1.0 / right(), share)
                                 : std::lerp(left(), right(), share);
        return int(std::floor(x));
    }

    bool isSide() const { return isSide_; }
    int depth() const { return slot_.depth; }

private:
    double scaleAt(int x) const { return isSide_ ? (x + 0.5) / spread_ : halfWidthAt(slot_.depth); }

    Slot slot_;
    bool isSide_;
    int spread_; ///< From the middle to the cell's right side, in half cells.
};

/// Calls `visit` for each column of dots from `first` to `last` that is in the picture.
template <typename Visit>
void forEachColumn(int first, int last, const Visit& visit)
{
    for (int x = std::max(first, 0); x <= std::min(last, halfDots.width() - 1); ++x)
        visit(x);
}

/// Farther off, the lines between the stones would fill the wall.
constexpr int depthsWithStones = 2;
constexpr std::array coursesByDepth{6, 4};

/// Dotted lines between the courses. A wall ahead also shows the joints, in every other course.
void drawStones(Dots& dots, const Face& face)
{
    const int courses = coursesByDepth[face.depth()];
    const int stoneWidth = halfWidthAt(face.depth()) / (face.depth() == 0 ? 2 : 1);
    forEachColumn(face.left(), face.right() - 1, [&](int x) {
        for (int course = 0; course < courses; ++course) {
            const int top = face.heightAt(x, double(course) / courses);
            if (x % 2 == 1)
                dots.set({x, top});
            const int joint = (course % 2 == 0 ? stoneWidth : stoneWidth / 2) - 1;
            if (face.isSide() || x % stoneWidth != joint)
                continue;
            for (int y = top; y < face.heightAt(x, double(course + 1) / courses); y += 2)
                dots.set({x, y});
        }
    });
}

/// A door ahead has two leaves with a handle each. A small one is only a patch of light.
void drawDoor(Dots& dots, const Face& face)
{
    constexpr double lintel = 0.25;
    constexpr double handle = 0.62;
    const int first = face.columnAt(0.25);
    const int last = std::max(first + 1, face.columnAt(0.75) - 1);
    const bool isSmall =
        face.isSide() ? last - first < dotsPerBlock : face.depth() > depthsWithStones;
    // The stones end a dot short of it.
    forEachColumn(first - 1, last + 1, [&](int x) {
        dots.fill(QRect(QPoint(x, face.heightAt(x, lintel) - 1), QPoint(x, face.foot(x) - 1)),
                  false);
    });
    forEachColumn(first, last, [&](int x) {
        const int top = face.heightAt(x, lintel);
        const int fromMiddle = face.isSide() ? -1 : std::abs(2 * x - first - last) / 2;
        if (isSmall || x == first || x == last || fromMiddle == 0)
            dots.fill(QRect(QPoint(x, top), QPoint(x, face.foot(x))));
        else if (fromMiddle == 2)
            dots.fill({x, face.heightAt(x, handle), 1, 1 + depthsWithStones - face.depth()});
        dots.set({x, top});
    });
}

} // namespace

int halfWidthAt(int depth)
{
    return int(
        std::lround(dotsPerUnit.width() * screenField.focalLength / 2 / rowDistances[depth + 1]));
}

Sprite wallSprite(Slot slot, Look look)
{
    const Face face(slot);
    Dots dots;
    if (slot.depth < depthsWithStones)
        drawStones(dots, face);
    if (look == Look::Door)
        drawDoor(dots, face);
    forEachColumn(face.left(), face.right() - 1, [&](int x) {
        dots.set({x, face.top(x)});
        dots.set({x, face.foot(x)});
    });
    // The inner end mostly meets the upright of another wall, and two would make a thick line.
    const int outer = face.right() - 1;
    dots.fill(QRect(QPoint(outer, face.top(outer)), QPoint(outer, face.foot(outer))));
    if (const int inner = face.left(); face.isSide()) {
        for (int y = face.top(inner); y < face.foot(inner); y += 2)
            dots.set({inner, y});
    }
    return dots.sprite(face.left(), face.right(),
                       [&](int block) { return face.foot((block + 1) * dotsPerBlock - 1); });
}

Slot groundAt(int block, int row)
{
    int depth = 0;
    while (depth + 1 < screenField.depth && footAt(halfWidthAt(depth)) / dotsDown >= row)
        ++depth;
    // A block is in the outer lane if the foot of the wall between the two passes through it.
    int lane = 0;
    while (footAt(((block + 1) * dotsPerBlock - 0.5) / (2 * lane + 1)) / dotsDown >= row
           && lane <= screenField.reach)
        ++lane;
    return {depth, lane, Part::Ground};
}

} // namespace meikyu::pc8001
