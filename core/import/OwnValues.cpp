#include "core/import/OwnValues.h"

#include "core/base/Hex.h"
#include "core/import/Numbers.h"
#include "core/import/Symbols.h"

#include <vector>

namespace meikyu {
namespace {

bool isByte(const ValueUse& value)
{
    return value.number >= 0 && value.number <= 0xFF;
}

void checkOwn(const Tally& tally, bool isNumbers, const Layout& layout)
{
    if (const std::optional<Error> fault = firstForeignValue(tally, isNumbers, layout))
        throw Error(*fault);
}

QByteArray bytesIn(const Tally& tally, const Layout& layout)
{
    checkOwn(tally, true, layout);
    return tally.bytes([](const ValueUse& value) { return *value.number; });
}

QByteArray shadesOf(const Grid& grid, int width)
{
    QByteArray shades = Tally::of(grid.colours, *grid.values, 10).bytes([](const ValueUse& value) {
        const qint64 shade =
            value.text.size() == 1 ? Symbols::shadeOf(value.text[0]) : value.number.value_or(-1);
        if (shade < 0 || shade >= shadeCount)
            throw value.place.unknown(
                value.text[0],
                Tr::tr("%1 is not a colour. Colours are 0 to 7, or 8 to 15 with the mark.")
                    .arg(excerpt(value.text)));
        return shade;
    });
    // Colours may run on from line to line, as long as there is one for each cell.
    const qsizetype wanted = cellCountOf(grid.rows);
    if (shades.size() != wanted
        || !areEquallyWide(grid.colours.first(std::max<qsizetype>(1, grid.colours.size() - 1))))
        checkPieces(grid.colours, width);
    if (shades.size() != wanted)
        throw grid.colours.last().place.error(
            Tr::tr("There are %1 rows of symbols, but %2 rows of colours.")
                .arg(wanted / width)
                .arg(shades.size() / width));
    return shades;
}

} // namespace

std::optional<int> radixOf(const Grid& grid, const ReadOptions& options)
{
    if (grid.isForeign)
        return 10;
    if (options.radix != 0 && grid.rows.first().isList)
        return options.radix;
    if (grid.remark || !grid.isNumbers || !grid.rows.first().isList)
        return 10;
    std::vector<qsizetype> counts(grid.values->size());
    for (const Row& row : grid.rows) {
        for (const ValueId id : row.cells)
            ++counts[id];
    }
    RadixEvidence evidence;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] > 0)
            evidence.add((*grid.values)[ValueId(id)].text, counts[id]);
    }
    // A spreadsheet's numbers are decimal unless they hint otherwise. A listing's are as often hex.
    return evidence.radix() || grid.mayRunOn || evidence.hintsAtHex() ? evidence.radix() : 10;
}

std::optional<Grid> inHexPairs(const Grid& grid)
{
    const auto isHexDigit = [&](ValueId id) {
        return hexValue((*grid.values)[id].text[0].unicode()) >= 0;
    };
    if (grid.rows.first().isList || !mostly(grid.rows.first().cells, isHexDigit))
        return std::nullopt;
    const auto values = std::make_shared<Values>();
    Grid pairs = grid;
    pairs.values = values;
    pairs.isNumbers = true;
    pairs.mayRunOn = true;
    for (Row& row : pairs.rows) {
        const QList<ValueId> digits = std::exchange(row.cells, {});
        for (qsizetype index = 0; index + 1 < digits.size(); index += 2)
            row.cells << values->idOf(QString("&H" + (*grid.values)[digits[index]].text
                                              + (*grid.values)[digits[index + 1]].text));
        if (digits.size() % 2 != 0)
            row.fault = Tr::tr("This row has an odd number of hex digits.");
        row.isList = true;
    }
    return pairs;
}

std::optional<Kind> ownKindOf(const ValueUse& value, bool isNumbers, const Layout& layout)
{
    if (isNumbers)
        return isByte(value) ? layout.kindOf(int(*value.number) / shadeCount) : std::nullopt;
    return value.text.size() == 1 ? Symbols(layout).kindOf(value.text[0]) : std::nullopt;
}

bool looksLikeMeikyus(const Tally& tally, bool isNumbers, const Layout& layout)
{
    QList<Kind> kinds;
    for (const ValueUse& value : tally.values) {
        const std::optional<Kind> kind = ownKindOf(value, isNumbers, layout);
        if (!kind)
            return false;
        kinds << *kind;
    }
    return std::ranges::any_of(kinds, isSolid) && std::ranges::any_of(kinds, isOpen);
}

std::optional<Error> firstForeignValue(const Tally& tally, bool isNumbers, const Layout& layout)
{
    for (const ValueUse& value : tally.values) {
        if (isNumbers && !isByte(value))
            return value.place.unknown(
                value.text[0],
                Tr::tr("%1 is not a number from 0 to 255.").arg(excerpt(value.text)));
        if (!isNumbers && !ownKindOf(value, false, layout))
            return value.place.unknown(value.text[0],
                                       Tr::tr("%1 at x=%2 is not one of Meikyu's map symbols.")
                                           .arg(excerpt(value.text))
                                           .arg(value.x));
    }
    return std::nullopt;
}

QByteArray ownImageOf(const Grid& grid, const Tally& tally, const Layout& layout, int width)
{
    if (grid.isNumbers)
        return bytesIn(tally, layout);
    checkOwn(tally, false, layout);
    QByteArray image = tally.bytes([&](const ValueUse& value) {
        const Cell cell = Cell::plain(*ownKindOf(value, false, layout));
        // A kind that the layout folds keeps its own code, so that decoding refuses it.
        return layout.folded(cell) == cell ? layout.encode(cell) : cell.byte();
    });
    if (!grid.colours.isEmpty())
        std::ranges::transform(image, shadesOf(grid, width), image.begin(),
                               [](char byte, char shade) {
                                   return char(quint8(byte) / shadeCount * shadeCount + shade);
                               });
    return image + bytesIn(Tally::of(grid.rest, *grid.values, 10), layout);
}

} // namespace meikyu
