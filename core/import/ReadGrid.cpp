#include "core/import/ReadGrid.h"

#include "core/import/GuessLegend.h"
#include "core/import/OwnValues.h"

namespace meikyu {
namespace {

using Meaning = ReadOptions::Values;

Layout layoutOf(const Grid& grid, const ReadOptions& options)
{
    return options.layout.value_or(grid.remark ? grid.remark->layout : Layout::standard());
}

/// Naming a layout, or what an image has beyond its cells, says that it is Meikyu's too.
bool isSaidToBeMeikyus(const Grid& grid, const ReadOptions& options)
{
    const bool byRemark = grid.remark && grid.remark->legend.isEmpty();
    const bool byOptions = options.layout || options.has.thinWalls || options.has.events;
    return options.legend.isEmpty() && grid.edges.isEmpty()
        && (options.values == Meaning::MeikyusBytes || byRemark || byOptions
            || !grid.colours.isEmpty());
}

bool hasWallsAndFloors(const Grid& grid, const ReadOptions& options, int radix)
{
    return !grid.isForeign
        && looksLikeMeikyus(Tally::of(grid.rows, *grid.values, radix), grid.isNumbers,
                            layoutOf(grid, options));
}

/// Rows of digits have a cell for each digit, unless they are Meikyu's bytes in hex.
Grid spelledOut(const Grid& grid, const ReadOptions& options)
{
    const bool isHex =
        grid.remark ? grid.remark->checked : grid.isNumbers && options.legend.isEmpty();
    const std::optional<Grid> pairs = isHex ? inHexPairs(grid) : std::nullopt;
    return pairs && (isSaidToBeMeikyus(grid, options) || hasWallsAndFloors(*pairs, options, 16))
             ? *pairs
             : grid;
}

/// The radix matters only to Meikyu's own bytes, so it is asked for only where those may be meant.
int settledRadix(const Grid& grid, const ReadOptions& options)
{
    if (const std::optional<int> radix = radixOf(grid, options))
        return *radix;
    if (isSaidToBeMeikyus(grid, options)
        || (options.legend.isEmpty() && hasWallsAndFloors(grid, options, 16)))
        throw grid.rows.first()
            .place.error(Tr::tr("These numbers could be decimal or hex. Say which."))
            .withOption("--radix 10 or 16");
    return 10;
}

void checkRows(const Grid& grid, const Tally& tally)
{
    for (const ValueUse& value : tally.values) {
        if (value.text.contains(QChar::ReplacementCharacter) || value.text.contains(QChar::Null))
            throw value.place.unknown(QChar::ReplacementCharacter, {});
    }
    for (const Row& row : grid.rows) {
        if (!row.fault.isEmpty())
            throw row.place.error(row.fault);
    }
}

QString listOf(const QList<ValueUse>& values)
{
    constexpr int mostListed = 40;
    QString list;
    for (const ValueUse& value : values.mid(0, mostListed)) {
        const QString form = value.place.line > 0
                               ? Tr::tr("%1: %2, the first in line %3")
                                     .arg("%1", "%2", QString::number(value.place.number()))
                               : QString("%1: %2");
        list += "\n  " + form.arg(excerpt(value.text), QString::number(value.count));
    }
    return values.size() > mostListed
             ? list + "\n  " + Tr::tr("…and %1 more.").arg(values.size() - mostListed)
             : list;
}

Error askForLegend(const Grid& grid, const Tally& tally, QSize size, const ReadOptions& options)
{
    const Layout layout = layoutOf(grid, options);
    if (!options.size && std::min(size.width(), size.height()) < leastMapSide
        && (grid.rows.size() == 1 || !firstForeignValue(tally, grid.isNumbers, layout)))
        return grid.rows.first()
            .place
            .error(
                Tr::tr(
                    "There is no map in this: its values make only %1x%2 cells, with no walls round a passage. If they are a map, give its size, or say what they mean.")
                    .arg(size.width())
                    .arg(size.height()))
            .withOption("--size WxH, --legend");

    const QString question =
        Tr::tr("Say what each value means. These are the values, and how many cells have each:")
        + listOf(tally.values);
    const Legend guess = guessLegend(grid, tally, size.width());
    // Among Meikyu's own values, one that is not is likely a slip.
    const auto isOwn = [&](const ValueUse& value) {
        return ownKindOf(value, grid.isNumbers, layout) == Kind::Wall;
    };
    const std::optional<Error> slip = !grid.isForeign && std::ranges::any_of(tally.values, isOwn)
                                        ? firstForeignValue(tally, grid.isNumbers, layout)
                                        : std::nullopt;
    const Error error =
        slip ? Error(slip->cause() + ' ' + question, slip->line()) : Error(question);
    return error.withOption("--legend " + guess.shellText() + ", or --legend guess");
}

void checkPromise(const Grid& grid, const QByteArray& image, const ReadOptions& options)
{
    if (grid.remark && !options.size && image.size() != grid.remark->length())
        throw grid.remark->place
            .error(
                Tr::tr("The remark promises %1 bytes, but %2 follow. Correct it, or give the size.")
                    .arg(grid.remark->length())
                    .arg(image.size()))
            .withOption("--size WxH");
}

FoundMap readAsOwn(const Grid& grid, const Tally& tally, QSize size, const ReadOptions& options)
{
    const Remark remark = grid.remark ? *grid.remark : Remark();
    if (remark.lacksCodes && !options.layout)
        throw remark.place
            .error(Tr::tr(
                "The remark says that the layout is custom, but does not give it. Choose the layout."))
            .withOption("--from-layout PROJECT");
    const Layout layout = layoutOf(grid, options);
    const QByteArray image = ownImageOf(grid, tally, layout, size.width());
    checkPromise(grid, image, options);
    return {dungeonFromImage(image, {size, layout, options.has | remark.has}), remark.address,
            layout};
}

FoundMap readByLegend(const Grid& grid, const Tally& tally, QSize size, const Legend& legend,
                      const ReadOptions& options)
{
    const QByteArray cells = tally.bytes([&](const ValueUse& value) {
        const std::optional<Kind> kind = legend.kindOf(value.text, value.number);
        if (!kind)
            throw value.place.error(
                Tr::tr(
                    "The legend does not say what %1 at x=%2 means. Add it, or add passage=* for every other value.")
                    .arg(excerpt(value.text))
                    .arg(value.x));
        return Cell::plain(*kind).byte();
    });
    // The commonest value of a kind comes first, because that is the one that is written back.
    QList<ValueUse> values = tally.values;
    std::ranges::stable_sort(values, std::greater(), &ValueUse::count);
    Legend used;
    for (const ValueUse& value : std::as_const(values))
        used.entries << Legend::Entry{legend.kindOf(value.text, value.number), value.text};
    const Remark remark = grid.remark ? *grid.remark : Remark();
    checkPromise(grid, cells, options);
    const DungeonOptions has{.thinWalls = !grid.edges.isEmpty(),
                             .wraps = options.has.wraps || remark.has.wraps};
    return {.dungeon = dungeonFromImage(cells + grid.edges, {size, Layout::standard(), has}),
            .address = remark.address,
            .legend = has.thinWalls ? Legend() : used};
}

/// Among numbers, one "2.5" or one empty field is a slip. A letter may be a mark, such as a start.
void checkNumbers(const Grid& grid, const Tally& tally)
{
    for (const ValueUse& value : tally.values) {
        const bool isMark = value.text.size() == 1 && !value.text.front().isSpace();
        if (grid.isNumbers && grid.rows.first().isList && !value.number && value.count == 1
            && !isMark)
            throw value.place.error(
                Tr::tr("%1 at x=%2 is not a whole number.").arg(excerpt(value.text)).arg(value.x));
    }
}

FoundMap readValues(const Grid& grid, const ReadOptions& options)
{
    const Tally tally = Tally::of(grid.rows, *grid.values, settledRadix(grid, options));
    checkRows(grid, tally);
    const QSize size = floorSizeOf(grid, options.size);
    const Layout layout = layoutOf(grid, options);
    if (isSaidToBeMeikyus(grid, options))
        return readAsOwn(grid, tally, size, options);
    if (const Legend given =
            grid.remark && options.legend.isEmpty() ? grid.remark->legend : options.legend;
        !given.isEmpty())
        return readByLegend(grid, tally, size, given, options);
    if (!grid.edges.isEmpty())
        return readByLegend(grid, tally, size, {{{Kind::Passage, std::nullopt}}}, options);

    // One line of numbers is a tune or a table, whatever its values.
    const bool isOneList = grid.isNumbers && size.height() == 1 && !options.size;
    if (!grid.isForeign && !isOneList && looksLikeMeikyus(tally, grid.isNumbers, layout))
        return readAsOwn(grid, tally, size, options);
    checkNumbers(grid, tally);
    if (isOneList || (options.values != Meaning::AsGuessed && !isGuessSafe(tally, size.width())))
        throw askForLegend(grid, tally, size, options);
    FoundMap found =
        readByLegend(grid, tally, size, guessLegend(grid, tally, size.width()), options);
    found.notes << Tr::tr("Read with the legend %1").arg(found.legend.text());
    return found;
}

} // namespace

FoundMap readGrid(const Grid& grid, const ReadOptions& options)
{
    FoundMap found = readValues(spelledOut(grid, options), options);
    found.notes += grid.notes;
    return found;
}

QList<Proposal> proposalsFor(const Grid& grid, const ReadOptions& options)
{
    const Tally tally = Tally::of(grid.rows, *grid.values, radixOf(grid, options).value_or(10));
    const Legend guess = guessLegend(grid, tally, floorSizeOf(grid, options.size).width());
    QList<Proposal> proposals;
    for (qsizetype index = 0; index < tally.values.size(); ++index)
        proposals << Proposal{tally.values[index],
                              grid.edges.isEmpty() ? *guess.entries[index].kind : Kind::Passage};
    return proposals;
}

bool readsAsMeikyus(const Grid& grid, const ReadOptions& options)
{
    const Grid read = spelledOut(grid, options);
    return hasWallsAndFloors(read, options, radixOf(read, options).value_or(16));
}

} // namespace meikyu
