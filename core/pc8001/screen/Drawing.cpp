#include "core/pc8001/screen/Drawing.h"

#include "core/model/Floor.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

constexpr QRect pictureDots(pictureCharacters.x() * dotsAcross, 0,
                            pictureCharacters.width() * dotsAcross,
                            pictureCharacters.height() * dotsDown);

bool isInside(QPoint dot, const QList<QPoint>& corners)
{
    bool left = false;
    bool right = false;
    for (qsizetype index = 0; index < corners.size(); ++index) {
        const QPoint side = corners[(index + 1) % corners.size()] - corners[index];
        const QPoint toDot = dot - corners[index];
        const int cross = side.x() * toDot.y() - side.y() * toDot.x();
        left |= cross < 0;
        right |= cross > 0;
    }
    return left != right;
}

} // namespace

void Drawing::addLine(QPoint from, QPoint to)
{
    const QPoint span = to - from;
    const int steps = std::max({std::abs(span.x()), std::abs(span.y()), 1});
    for (int step = 0; step <= steps; ++step) {
        const QPoint dot = from + (QPointF(span * step) / steps).toPoint();
        if (pictureDots.contains(dot))
            dots_[characterOffset(dot)] = char(dots_[characterOffset(dot)] | dotBit(dot));
    }
}

void Drawing::addSolid(const QList<QPoint>& corners)
{
    QRect bounds;
    for (const QPoint corner : corners)
        bounds |= QRect(corner, corner);
    forEachPoint(bounds & pictureDots, [&](QPoint dot) {
        if (!isInside(dot, corners))
            return;
        const int offset = characterOffset(dot);
        dots_[offset] = char(dots_[offset] & ~dotBit(dot));
        // Whole characters are cleared: those whose middle is covered.
        if (dot.x() % dotsAcross == 0 && dot.y() % dotsDown == dotsDown / 2)
            hides_[offset] = 1;
    });
}

std::optional<std::pair<int, int>> Drawing::columns() const
{
    std::pair range(screenColumns, -1);
    for (int offset = 0; offset < pictureBytes; ++offset) {
        if (dots_[offset] != 0 || hides_[offset] != 0)
            range = {std::min(range.first, offset % bytesPerScreenRow),
                     std::max(range.second, offset % bytesPerScreenRow)};
    }
    return range.second < 0 ? std::nullopt : std::optional(range);
}

void Drawing::paintOn(QByteArray& screen) const
{
    char* const bytes = screen.data();
    for (int offset = 0; offset < pictureBytes; ++offset)
        bytes[offset] = char((hides_[offset] != 0 ? 0 : bytes[offset]) | dots_[offset]);
}

} // namespace meikyu::pc8001
