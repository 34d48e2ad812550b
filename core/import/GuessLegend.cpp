#include "core/import/GuessLegend.h"

#include "core/base/Error.h"
#include "core/import/OwnValues.h"

namespace meikyu {
namespace {

/// With less of the border than this, a value may as well be the floor of a map that has no outer
/// wall.
constexpr double leastShareOfBorder = 2.0 / 3;

/// As many as the largest tilesets have.
constexpr int mostValues = 4096;

/// With this many numbers over an empty floor, they are the pieces of a picture of walls.
constexpr int leastWallPieces = 12;

bool isOnBorder(const Tally& tally, qsizetype index, int width)
{
    return index < width || index >= tally.cells.size() - width || index % width == 0
        || index % width == width - 1;
}

/// How a value lies in the grid.
struct Spread {
    qsizetype onBorder = 0;
    qsizetype besideItself = 0; ///< Cells that have a neighbour of the same value.
};

QList<Spread> spreadsOf(const Tally& tally, int width)
{
    QList<Spread> spreads(tally.values.size());
    for (qsizetype index = 0; index < tally.cells.size(); ++index) {
        const ValueId id = tally.cells[index];
        const auto isSame = [&](qsizetype offset) {
            return tally.cells.value(index + offset, ValueId(id + 1)) == id;
        };
        spreads[id].onBorder += int(isOnBorder(tally, index, width));
        spreads[id].besideItself += int(isSame(-1) || isSame(1) || isSame(-width) || isSame(width));
    }
    return spreads;
}

/// True if the cells that do not have a value all hang together.
bool areOthersJoined(const Tally& tally, int width, qsizetype id)
{
    QList<bool> waiting(tally.cells.size());
    std::ranges::transform(tally.cells, waiting.begin(), [&](ValueId each) { return each != id; });
    for (QList<qsizetype> pending{waiting.indexOf(true)}; !pending.isEmpty();) {
        const qsizetype index = pending.takeLast();
        if (!waiting.value(index))
            continue;
        waiting[index] = false;
        pending << index - width << index + width << index - int(index % width > 0)
                << index + int((index + 1) % width > 0);
    }
    return !waiting.contains(true);
}

/// True for a value that is the floor, though it may make the border. A space is never a wall. Nor
/// is a 0 that fills most of the inside, or that runs everywhere between separate pieces of wall.
bool isOpenField(const Tally& tally, int width, qsizetype id, const QList<Spread>& spreads)
{
    const ValueUse& value = tally.values[id];
    if (value.number != 0)
        return value.looksEmpty();
    qsizetype inside = tally.cells.size();
    for (const Spread& spread : spreads)
        inside -= spread.onBorder;
    // With only two values there is nothing else to go by, so any gap in the border is a doubt.
    const bool isOuterWall = tally.values.size() == 2
                               ? spreads[id].onBorder == tally.cells.size() - inside
                               : isWalledIn(tally.cells, width);
    return 2 * (value.count - spreads[id].onBorder) > inside
        || (!isOuterWall && !areOthersJoined(tally, width, id));
}

/// The index of the value with the highest score.
template <typename Score>
qsizetype bestOf(const Tally& tally, const Score& score)
{
    QList<decltype(score(0))> scores;
    for (qsizetype id = 0; id < tally.values.size(); ++id)
        scores << score(id);
    return std::ranges::max_element(scores) - scores.begin();
}

template <typename KindOf>
Legend legendOf(const Tally& tally, const KindOf& kindOf)
{
    Legend legend;
    for (qsizetype id = 0; id < tally.values.size(); ++id)
        legend.entries << Legend::Entry{kindOf(id), tally.values[id].text};
    return legend;
}

/// Other textures of wall are on the border too or, as numbers over an empty floor, stand in lines.
/// One or two cells are sooner an entrance or a start.
bool isAnotherWall(const ValueUse& value, const Spread& spread, bool isOverEmpty)
{
    const bool standsInLines = isOverEmpty && 2 * spread.besideItself > value.count;
    return value.count > 2 && (4 * spread.onBorder > value.count || standsInLines);
}

/// What roguelikes and puzzles usually mean by a symbol.
std::optional<Kind> customaryKindOf(const QString& symbol)
{
    constexpr char16_t firstBoxLine = 0x2500;
    constexpr char16_t lastBlock = 0x2593;
    const QChar character = symbol.size() == 1 ? symbol[0] : QChar();
    if (QStringView(u"#|-+").contains(character)
        || (character >= QChar(firstBoxLine) && character <= QChar(lastBlock)))
        return Kind::Wall;
    return character == '$' ? std::optional(Kind::Chest) : std::nullopt;
}

} // namespace

Legend guessLegend(const Grid& grid, const Tally& tally, int width)
{
    if (tally.values.size() > mostValues)
        throw Error(
            Tr::tr("The map has more different values than the limit of %1.").arg(mostValues));
    const bool isNumbers = grid.isNumbers;
    const auto isSaidToBeSolid = [&](const ValueUse& value) {
        return value.number && grid.solidNumbers.contains(*value.number);
    };
    if (std::ranges::any_of(tally.values, isSaidToBeSolid))
        return legendOf(tally, [&](qsizetype id) {
            return isSaidToBeSolid(tally.values[id]) ? Kind::Wall : Kind::Passage;
        });
    const QList<Spread> spreads = spreadsOf(tally, width);
    const qsizetype wall = bestOf(tally, [&](qsizetype id) {
        return std::pair(!isOpenField(tally, width, id, spreads),
                         std::pair(spreads[id].onBorder, tally.values[id].count));
    });
    const qsizetype floor =
        bestOf(tally, [&](qsizetype id) { return id == wall ? 0 : tally.values[id].count; });
    const bool isMeikyusWall =
        ownKindOf(tally.values[wall], isNumbers, Layout::standard()) == Kind::Wall;

    const auto kindOf = [&](qsizetype id) {
        const ValueUse& value = tally.values[id];
        if (id == wall)
            return Kind::Wall;
        if (id == floor || value.looksEmpty())
            return Kind::Passage;
        if (const std::optional<Kind> own =
                isMeikyusWall ? ownKindOf(value, isNumbers, Layout::standard()) : std::nullopt)
            return *own;
        if (const std::optional<Kind> customary = customaryKindOf(value.text))
            return *customary;
        const bool isOverEmpty = tally.values[floor].looksEmpty() && (value.number || isNumbers);
        return (isOverEmpty && tally.values.size() >= leastWallPieces)
                    || isAnotherWall(value, spreads[id], isOverEmpty)
                 ? Kind::Wall
                 : Kind::Passage;
    };
    return legendOf(tally, kindOf);
}

bool isGuessSafe(const Tally& tally, int width)
{
    if (tally.values.size() != 2 || width < leastMapSide
        || tally.cells.size() < leastMapSide * width)
        return false;
    const Border border = borderOf(tally.cells, width);
    return border.share >= leastShareOfBorder
        && !isOpenField(tally, width, border.value, spreadsOf(tally, width));
}

} // namespace meikyu
