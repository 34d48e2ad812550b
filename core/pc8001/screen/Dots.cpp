#include "core/pc8001/screen/Dots.h"

#include "core/model/Floor.h"

#include <bit>

namespace meikyu::pc8001 {

Column Column::mirrored() const
{
    const auto flipped = [](char character) {
        return char(std::rotl(std::uint8_t(character), dotsDown));
    };
    Column result{firstRow};
    for (qsizetype left = 0; left < characters.size(); left += charactersPerBlock)
        result.characters.append(flipped(characters[left + 1])).append(flipped(characters[left]));
    return result;
}

void Dots::set(QPoint dot, bool isLit)
{
    if (!QRect(QPoint(), halfDots).contains(dot))
        return;
    char& character = screen_[characterOffset(dot)];
    character = char(isLit ? character | dotBit(dot) : character & ~dotBit(dot));
}

void Dots::fill(QRect rect, bool isLit)
{
    forEachPoint(rect, [&](QPoint dot) { set(dot, isLit); });
}

QByteArray Dots::charactersOf(int block, int rowCount) const
{
    QByteArray characters;
    for (int row = 0; row < rowCount; ++row)
        characters +=
            screen_.mid(row * bytesPerScreenRow + block * charactersPerBlock, charactersPerBlock);
    return characters;
}

Sprite Dots::sprite(int left, int right, const std::function<int(int)>& bottomAt) const
{
    Sprite sprite{std::clamp(left / dotsPerBlock, 0, blocksPerHalf)};
    for (int block = sprite.firstBlock; block < std::min(right / dotsPerBlock, blocksPerHalf);
         ++block) {
        Column column{0, charactersOf(block, std::min(bottomAt(block) / dotsDown + 1, insideRows))};
        for (; column.firstRow < upperRows
               && column.characters.startsWith(QByteArray(charactersPerBlock, 0));
             ++column.firstRow)
            column.characters.remove(0, charactersPerBlock);
        sprite.columns << column;
    }
    return sprite;
}

} // namespace meikyu::pc8001
