#pragma once

#include "core/pc8001/screen/Drawing.h"
#include "core/view/Field.h"

// The first-person view within the PC-8001's rules.
//
// Wall corners are moved to the nearest gap between characters, which divides the picture into a
// few upright strips. A wall covers whole strips, so each strip shows exactly one wall, the
// nearest, and takes its colour. Every row then has the same colour runs, and no two walls share a
// character.

namespace meikyu::pc8001 {

/// Three cells wide and four deep, on dots that are 5 wide to 6 tall.
inline constexpr Field screenField{.depth = 4,
                                   .reach = 1,
                                   .focalLength = 1.3,
                                   .halfHeight = 6.0 / 5 * dotsDown * pictureCharacters.height()
                                               / (dotsAcross * pictureCharacters.width()),
                                   .coarse = true};

/// The looks that a cell's content can have, in the order of its drawings.
inline constexpr std::array contentLooks{Look::Warp, Look::Chest, Look::LadderUp, Look::LadderDown};

/// A face's drawings, in order. An upright is left out where a nearer wall beside it has one.
enum FaceDrawing : std::uint8_t { TopAndBottom, LeftUpright, RightUpright, DoorFrame };

struct PlannedSlot {
    Slot slot;
    int firstStrip = 0;
    int stripCount = 0;
    std::array<Drawing, 4> drawings;
};

/// What may be drawn where: the view's own slots and figures, turned into dots. The preview and the
/// Z80 routine's tables both come from this.
class ScreenPlan {
public:
    /// The one plan, which depends on no dungeon. It is worked out when first asked for.
    static const ScreenPlan& get();

    /// Nearest first.
    const QList<PlannedSlot>& plannedSlots() const { return slots_; }
    int stripCount() const { return int(boundaries_.size()) - 1; }
    /// A row's pairs of column and attribute: text, the strips in these colours, and text again.
    QByteArray runs(const QList<Colour>& colours) const;

    /// The top rows of screen memory, showing what the party sees.
    QByteArray draw(const Dungeon& dungeon, Position party) const;

private:
    ScreenPlan();

    void setStrips(PlannedSlot& planned, int firstColumn, int lastColumn) const;
    void clearStrip(QByteArray& screen, int strip) const;

    QList<int> boundaries_; ///< Each strip's first column, and then the column after the picture.
    QList<PlannedSlot> slots_;
};

} // namespace meikyu::pc8001
