#include "core/pc8001/screen/DrawRoutine.h"

#include "core/base/Bytes.h"
#include "core/model/Image.h"
#include "core/pc8001/screen/Sprite.h"

#include <algorithm>

// The tables are described in resources/z80/draw.asm, beside the code that reads them.

namespace meikyu::pc8001 {
namespace {

using z80::Fixup;
#include "z80/draw.inc"

constexpr int slotRecordLength = 16;
constexpr char endOfSlots = char(0xFF);

/// The offset of a cell in the routine's survey, whose rows hold the lanes 0, 1, 2, 0, -1 and -2.
char surveyOffset(int depth, int lane)
{
    return char(2 * (6 * depth + (lane >= 0 ? lane : 3 - lane)));
}

QByteArray lookTables(const Dungeon& dungeon, const Layout& layout)
{
    QByteArray faces;
    for (const Direction heading : {Direction::North, Direction::South})
        faces += layout.tableByCode([&](Kind kind) { return crossingOf(kind, heading).view; });
    const QByteArray contents = layout.tableByCode([](Kind kind) {
        const auto* const found = std::ranges::find(contentLooks, infoOf(kind).content);
        return found == contentLooks.end() ? 0 : 1 + found - contentLooks.begin();
    });
    const QByteArray facts = QByteArray(1, char(!dungeon.options().wraps))
                           + char(layout.encode(Cell::plain(Kind::Wall)));
    return faces + (dungeon.options().thinWalls ? faces : QByteArray(faces.size(), 0)) + contents
         + facts;
}

/// The slots' records, and then their sprites, for the address `start`.
QByteArray slotTable(const ScreenPlan& plan, int start)
{
    const int spritesStart = start + int(plan.plannedSlots().size()) * slotRecordLength + 1;
    QByteArray records;
    QByteArray sprites;
    for (const auto& [slot, firstStrip, stripCount, drawings] : plan.plannedSlots()) {
        // Seen from a party facing north, whose facing is 0, a face's heading is its turn.
        const Position from = positionOf({}, slot);
        const int turn = slot.isFace() ? int(from.facing) : 2;
        const auto columns = drawings[0].columns();
        const int base = columns ? columns->first : 0;
        records.append(char(records.size() / slotRecordLength * 4 + turn));
        records.append(surveyOffset(-from.y, from.x))
            .append(surveyOffset(-from.ahead().y, from.ahead().x));
        records.append(char(firstStrip))
            .append(char(stripCount))
            .append('\0')
            .append(littleEndian(screenAddress + base));
        for (const Drawing& drawing : drawings) {
            const QByteArray sprite = spriteOf(drawing, base);
            if (!sprites.contains(sprite))
                sprites += sprite;
            records += littleEndian(spritesStart + sprites.indexOf(sprite));
        }
    }
    return records + endOfSlots + sprites;
}

} // namespace

const z80::Routine& drawRoutine()
{
    static constexpr z80::Routine routine{code, fixups};
    return routine;
}

QByteArray drawRoutineAt(int origin, const Dungeon& dungeon, const Placement& placement, int party)
{
    const ScreenPlan& plan = ScreenPlan::get();
    z80::Imports imports{{"ORIGIN", origin},
                         {"PARTY", party},
                         {"MAP", placement.address},
                         {"WIDTH", dungeon.width()},
                         {"AREA", dungeon.cellsPerFloor()},
                         {"FLOOR_STEP", placement.floorStep(dungeon)},
                         {"EDGE_STEP", placement.edgeStep(dungeon)}};

    QByteArray tables;
    const auto here = [&] { return origin + drawRoutine().size() + int(tables.size()); };
    imports["LOOKS"] = here();
    tables += lookTables(dungeon, placement.layout);
    imports["ROW_RUNS"] = here();
    tables += plan.runs(QList<Colour>(plan.stripCount(), Colour::White));
    imports["SLOTS"] = here();
    tables += slotTable(plan, here());
    return linked(drawRoutine(), imports) + tables;
}

} // namespace meikyu::pc8001
