#include "core/pc8001/screen/DrawnView.h"

#include "core/pc8001/screen/ScreenPlan.h"

namespace meikyu::pc8001 {
namespace {

/// The blocks across the picture, with the frame's at each end.
constexpr int blockCount = 2 * (blocksPerHalf + 1);

/// The picture's characters, and the attribute of each block in each row.
class Canvas {
public:
    /// `side` is 1 for the right half and -1 for the left.
    void put(int side, int block, const Column& column, int rowOffset)
    {
        const QByteArray characters = (side < 0 ? column.mirrored() : column).characters;
        for (int row = 0; row < column.rowCount(); ++row)
            screen_.replace((rowOffset + column.firstRow + row) * bytesPerScreenRow
                                + columnOf(across(side, block)),
                            charactersPerBlock,
                            characters.mid(row * charactersPerBlock, charactersPerBlock));
    }

    /// The rows count from inside the frame.
    void colour(int side, int block, int firstRow, int endRow, char attribute)
    {
        for (int row = firstRow; row < endRow; ++row)
            attributes_[row + 1][across(side, block)] = attribute;
    }

    QByteArray finished()
    {
        for (int row = 0; row < pictureCharacters.height(); ++row)
            screen_.replace(row * bytesPerScreenRow + screenColumns, 2 * runsPerRow,
                            runsOf(attributes_[row]));
        return screen_;
    }

private:
    static int across(int side, int block)
    {
        return blockCount / 2 + (side > 0 ? block : -1 - block);
    }
    static int columnOf(int block) { return pictureCharacters.left() + block * charactersPerBlock; }

    /// If the runs give out, the last colour goes on to the frame.
    static QByteArray runsOf(const QByteArray& attributes)
    {
        constexpr int runsAfterTheInside = 2;
        QByteArray runs = QByteArray(1, 0) + whiteTextAttribute;
        for (int block = 0; block < blockCount; ++block) {
            const bool hasRoom = runs.size() / 2 < runsPerRow - runsAfterTheInside;
            if (block == 0 || block == blockCount - 1
                || (hasRoom && attributes[block] != attributes[block - 1]))
                runs.append(char(columnOf(block))).append(attributes[block]);
        }
        runs.append(char(columnOf(blockCount))).append(whiteTextAttribute);
        while (runs.size() < 2 * runsPerRow)
            runs.append(char(screenColumns)).append(whiteTextAttribute);
        return runs;
    }

    QByteArray screen_{pictureBytes, 0};
    QByteArrayList attributes_{pictureCharacters.height(),
                               QByteArray(blockCount, dotAttribute(frameColour))};
};

class HalfPainter {
public:
    HalfPainter(Canvas& canvas, const Dungeon& dungeon, Position party, int side)
        : canvas_(canvas), dungeon_(dungeon), party_(party), side_(side)
    {
        owners_.fill(nobody);
    }

    void paintWalls()
    {
        for (int index = 0; index < cells_.size(); ++index) {
            const PlannedCell& cell = cells_[index];
            if (const Sight sight = see(cell, Part::Content); sight.look == Look::LadderUp)
                claim(index, cell.ladder, dotAttribute(sight.colour));
            claimFace(index, cell.side, see(cell, side_ > 0 ? Part::RightFace : Part::LeftFace));
            claimFace(index, cell.front, see(cell, Part::FrontFace));
        }
        claim(nobody, {0, QList<Column>(blocksPerHalf, {upperRows})}, darkness.attribute);
    }

    void paintLowContents()
    {
        for (int index = int(cells_.size()) - 1; index >= 0; --index)
            paintLowContent(index);
    }

private:
    static constexpr int nobody = INT_MAX;

    Sight see(const PlannedCell& cell, Part part) const
    {
        return sightAt(dungeon_, party_, {cell.depth, side_ * cell.lane, part});
    }

    void claimFace(int index, const std::array<Sprite, 2>& sprites, Sight sight)
    {
        if (sight.look != Look::Nothing)
            claim(index, sprites[sight.look == Look::Door ? 1 : 0], dotAttribute(sight.colour));
    }

    /// Paints those of a sprite's blocks that nothing nearer has, with the floor beneath them.
    void claim(int index, const Sprite& sprite, char attribute)
    {
        for (int block = sprite.firstBlock; const Column& column : sprite.columns) {
            if (owners_[block] == nobody) {
                owners_[block] = index;
                canvas_.put(side_, block, column, 1);
                canvas_.colour(side_, block, 0, column.endRow(), attribute);
                for (int row = column.endRow(); row < insideRows; ++row)
                    paintFloor(block, row);
            }
            ++block;
        }
    }

    void paintFloor(int block, int row)
    {
        Paint paint = darkness;
        if (const int index = ScreenPlan::get().floorAt(block, row); index < cells_.size()) {
            const PlannedCell& cell = cells_[index];
            paint = paintOf(see(cell, Part::Ground).colour,
                            (party_.x + party_.y + cell.depth + cell.lane) % 2 != 0);
        }
        // A floor's pattern is the same in both halves, so it is mirrored here only to be mirrored
        // back.
        const Column column{row, QByteArray(charactersPerBlock, paint.character)};
        canvas_.put(side_, block, side_ < 0 ? column.mirrored() : column, 1);
        canvas_.colour(side_, block, row, row + 1, paint.attribute);
    }

    void paintLowContent(int index)
    {
        const Sight sight = see(cells_[index], Part::Content);
        const auto look = std::ranges::find(lowLooks, sight.look) - lowLooks.begin();
        if (look == std::ssize(lowLooks))
            return;
        const Sprite& sprite = cells_[index].low[look];
        for (int block = sprite.firstBlock; const Column& column : sprite.columns) {
            if (block >= 0 && owners_[block] >= index) {
                canvas_.put(side_, block, column, 1);
                canvas_.colour(side_, block, column.firstRow, column.endRow(),
                               dotAttribute(sight.colour));
            }
            ++block;
        }
    }

    Canvas& canvas_;
    const Dungeon& dungeon_;
    Position party_;
    int side_;
    const QList<PlannedCell>& cells_ = ScreenPlan::get().cells();
    std::array<int, blocksPerHalf> owners_{}; ///< The cell whose wall each block shows.
};

/// Two lines, one within the other: the upright with its corners, then the top and the bottom. The
/// hex is characters of dots, two to a row.
void paintFrame(Canvas& canvas, int side)
{
    canvas.put(side, blocksPerHalf,
               {0, QByteArray::fromHex("d5f1" + QByteArray("f0f0").repeated(insideRows) + "baf8")},
               0);
    for (int block = 0; block < blocksPerHalf; ++block) {
        canvas.put(side, block, {0, QByteArray::fromHex("5555")}, 0);
        canvas.put(side, block, {insideRows + 1, QByteArray::fromHex("aaaa")}, 0);
    }
}

} // namespace

QByteArray drawnView(const Dungeon& dungeon, Position party)
{
    Canvas canvas;
    for (const int side : {1, -1}) {
        HalfPainter half(canvas, dungeon, party, side);
        half.paintWalls();
        half.paintLowContents();
        paintFrame(canvas, side);
    }
    return canvas.finished();
}

} // namespace meikyu::pc8001
