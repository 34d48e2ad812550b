#pragma once

#include "core/model/Dungeon.h"
#include "core/pc8001/screen/ContentSprites.h"

namespace meikyu::pc8001 {

/// All that one cell of the right half may show.
struct PlannedCell {
    int depth;
    int lane;
    Sprite ladder;
    std::array<Sprite, 2> side; ///< A wall, and a door.
    std::array<Sprite, 2> front;
    std::array<Sprite, lowLooks.size()> low;
};

/// How a floor is painted: the same character throughout, in one colour.
struct Paint {
    char attribute;
    char character;
};

/// Floors are laid as a chessboard of two patterns, so that a step shows in an open room. Black
/// would be invisible, so it is a faint blue.
Paint paintOf(Colour floor, bool isOddSquare);
/// For whatever lies beyond the field of view.
inline constexpr Paint darkness{dotAttribute(frameColour), 0};

/// What may be drawn where. The preview and the Z80 routine's tables both come from this.
class ScreenPlan {
public:
    /// The one plan, which depends on no dungeon. It is worked out when first asked for.
    static const ScreenPlan& get();

    /// Nearest first, so that none is hidden by a later one.
    const QList<PlannedCell>& cells() const { return cells_; }
    /// The index of the cell whose floor shows in a block of one of the lower rows, or the number
    /// of cells if there is none.
    int floorAt(int block, int row) const;

private:
    ScreenPlan();

    QList<PlannedCell> cells_;
};

} // namespace meikyu::pc8001
