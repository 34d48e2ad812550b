#include "ui/tools/CellCursor.h"

namespace meikyu {
namespace {

/// On an edge, the cursor is this little short of it, so that it has a side to point away from.
constexpr double shortOfEdge = 0.01;

} // namespace

void CellCursor::show()
{
    toolbox_.move(pointer());
}

void CellCursor::move(Direction direction, bool drags)
{
    if (!drags)
        endDrag();
    if (const Pointer from = pointer(); drags && !toolbox_.isStroking())
        toolbox_.press(from);

    const int margin = movesByHalves() ? 0 : 1;
    const QRect room = QRect(QPoint(), 2 * document_.dungeon().size() + QSize(1, 1))
                           .adjusted(margin, margin, -margin, -margin);
    if (const QPoint next = Position::at(halves_, 0).moved(direction, 1 + margin).point();
        room.contains(next)) {
        halves_ = next;
        lastMove_ = direction;
    }
    const QSize size = document_.dungeon().size();
    document_.chooseCell({std::min(halves_.x() / 2, size.width() - 1),
                          std::min(halves_.y() / 2, size.height() - 1)});
    show();
}

void CellCursor::endDrag()
{
    if (toolbox_.isStroking())
        toolbox_.release();
}

void CellCursor::click()
{
    endDrag();
    toolbox_.press(pointer());
    toolbox_.release();
}

bool CellCursor::movesByHalves() const
{
    return document_.floor().hasEdges() && toolbox_.inHand().tool->aimsAtEdges();
}

Pointer CellCursor::pointer()
{
    const QPoint middle = 2 * document_.chosenCell().point() + QPoint(1, 1);
    if (!movesByHalves() || !QRect(middle - QPoint(1, 1), QSize(3, 3)).contains(halves_))
        halves_ = middle;
    return {QPointF(halves_) / 2 - QPointF(Position().moved(lastMove_).point()) * shortOfEdge};
}

} // namespace meikyu
