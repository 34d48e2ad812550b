#include "core/pc8001/screen/DrawRoutine.h"

#include "core/base/Bytes.h"
#include "core/model/Image.h"
#include "core/pc8001/screen/ScreenPlan.h"

#include <QHash>

// The tables are described in resources/z80/draw.asm, beside the code that reads them.

namespace meikyu::pc8001 {
namespace {

using z80::Fixup;
#include "z80/draw.inc"
namespace listening {
#include "z80/draw-listening.inc"
}

constexpr int pageSize = 256;
constexpr int blockCount = 2 * blocksPerHalf;
constexpr int bands = 1 + floorRows;
constexpr int blockRecordLength = 4;
/// Three pages, and as much of the fourth as is used.
constexpr int pagesLength = 3 * pageSize + blockCount * blockRecordLength + 1;

// Offsets in the first page. draw.asm has them as NEARBY, LANE_STEP and PAINTS.
constexpr int nearby = 0x70;
constexpr int laneStep = 14;
constexpr int paints = 0xA8;

QByteArray bytesOf(Paint paint)
{
    return QByteArray(1, paint.attribute) + paint.character;
}

/// An entry of CONTENT_LOOKS. A ladder up is none of the low looks, and so comes after them.
int contentLookOf(Kind kind)
{
    constexpr int hasAFloor = 0x70;
    const Look look = infoOf(kind).content;
    const int sprite =
        look == Look::Nothing ? 0 : 1 + int(std::ranges::find(lowLooks, look) - lowLooks.begin());
    return sprite + (isOpen(kind) ? hasAFloor : 0);
}

/// From PATTERNS to OUTSIDE_CELL.
QByteArray firstPage(const Dungeon& dungeon, const Layout& layout)
{
    QByteArray page;
    for (int colour = 0; colour < colourCount; ++colour)
        page += bytesOf(paintOf(Colour(colour), false)) + bytesOf(paintOf(Colour(colour), true));
    QByteArray faces;
    for (const Direction heading : {Direction::North, Direction::South})
        faces += layout.tableByCode([&](Kind kind) { return crossingOf(kind, heading).view; });
    page += faces + (dungeon.options().thinWalls ? faces : QByteArray(faces.size(), 0))
          + layout.tableByCode(contentLookOf);
    page = page.leftJustified(paints, 0)
         + bytesOf(darkness).repeated(2 * ScreenPlan::get().cells().size() + 1);
    page.append(char(!dungeon.options().wraps))
        .append(char(layout.encode(Cell::plain(Kind::Wall))));
    return page.leftJustified(pageSize, 0);
}

/// FLOORS. The paints are those of the right half's cells, then the left's, then darkness, which
/// floorAt gives as one past the last cell.
QByteArray floorTable(const ScreenPlan& plan)
{
    const int count = int(plan.cells().size());
    QByteArray table;
    for (int block = -blocksPerHalf; block < blocksPerHalf; ++block) {
        for (int row = upperRows; row < insideRows; ++row) {
            const int cell = plan.floorAt(block < 0 ? -1 - block : block, row);
            table.prepend(char(paints + 2 * (cell + (block < 0 || cell == count ? count : 0))));
        }
    }
    return table;
}

/// The bytes that follow the code. The pages must begin at a multiple of 256, so small tables fill
/// the gap before them, and the others come after.
class Tables {
public:
    explicit Tables(int start) : start_(start), gapLength_(-start & (pageSize - 1)) {}

    int pages() const { return start_ + gapLength_; }

    /// Returns the table's address. One that is there already is not added again.
    int add(const QByteArray& table)
    {
        if (!addresses_.contains(table)) {
            const bool fitsGap = gap_.size() + table.size() <= gapLength_;
            addresses_[table] =
                int(fitsGap ? start_ + gap_.size() : pages() + pagesLength + after_.size());
            (fitsGap ? gap_ : after_) += table;
        }
        return addresses_[table];
    }

    QByteArray bytesAround(const QByteArray& pages) const
    {
        return gap_.leftJustified(gapLength_, 0) + pages.leftJustified(pagesLength, 0) + after_;
    }

private:
    int start_;
    int gapLength_;
    QByteArray gap_;
    QByteArray after_;
    QHash<QByteArray, int> addresses_;
};

QByteArray bytesOf(const Column& column)
{
    return QByteArray(1, char(column.firstRow)) + char(column.rowCount()) + column.characters;
}

/// The record of sprites that fill the same blocks.
QByteArray spriteRecord(std::span<const Sprite> sprites, Tables& tables)
{
    QByteArray lists;
    for (const Sprite& sprite : sprites) {
        for (const Column& column : sprite.columns)
            lists += littleEndian(tables.add(bytesOf(column)));
    }
    return QByteArray(1, char(sprites.front().firstBlock)) + char(sprites.front().columns.size())
         + littleEndian(tables.add(lists));
}

/// From LOW_FIRST to LOW_ART.
QByteArray lowRecord(const PlannedCell& cell, Tables& tables)
{
    QByteArray addresses;
    for (const Sprite& sprite : cell.low) {
        QByteArray characters;
        for (const Column& column : sprite.columns)
            characters += column.characters;
        addresses += littleEndian(tables.add(characters));
    }
    const Sprite& any = cell.low.front();
    const Column column = any.columns.value(0, {upperRows});
    return QByteArray(1, char(blocksPerHalf + any.firstBlock)) + char(any.columns.size())
         + char(column.firstRow - upperRows) + char(column.rowCount())
         + littleEndian(tables.add(addresses));
}

QByteArray cellPage(const ScreenPlan& plan, Tables& tables)
{
    QByteArray page;
    for (const PlannedCell& cell : plan.cells()) {
        page += char(nearby + laneStep * cell.lane + 2 * cell.depth);
        for (const auto sprites : std::initializer_list<std::span<const Sprite>>{
                 cell.front, cell.side, {&cell.ladder, 1}})
            page += spriteRecord(sprites, tables);
        page += lowRecord(cell, tables);
    }
    return page.leftJustified(pageSize, 0);
}

} // namespace

const z80::Routine& drawRoutine()
{
    static constexpr z80::Routine routine{code, fixups};
    return routine;
}

QByteArray drawRoutineAt(int origin, const Dungeon& dungeon, const Placement& placement, int party,
                         z80::Listener listener)
{
    const z80::Routine routine =
        listener ? z80::Routine{listening::code, listening::fixups} : drawRoutine();
    const ScreenPlan& plan = ScreenPlan::get();
    Tables tables(origin + routine.size());
    const z80::Imports imports{{"ORIGIN", origin},
                               {"LISTEN", listener.value_or(0)},
                               {"PARTY", party},
                               {"MAP", placement.address},
                               {"WIDTH", dungeon.width()},
                               {"AREA", dungeon.cellsPerFloor()},
                               {"FLOOR_STEP", placement.floorStep(dungeon)},
                               {"EDGE_STEP", placement.edgeStep(dungeon)},
                               {"PAGES", tables.pages()},
                               {"FLOORS", tables.add(floorTable(plan))},
                               {"DARKNESS", tables.add(bytesOf(Column{upperRows}))}};
    const QByteArray inks = QByteArray(blockCount * bands, 0) + QByteArray(bands, '\xFF');
    const QByteArray pages = firstPage(dungeon, placement.layout) + cellPage(plan, tables) + inks;
    return (linked(routine, imports) + tables.bytesAround(pages)).leftJustified(drawLength, 0);
}

} // namespace meikyu::pc8001
