#include "core/import/GridSections.h"

#include "core/import/FindGrids.h"
#include "core/import/ReadGrid.h"
#include "core/import/WallDrawing.h"

#include <QRegularExpression>
#include <QSet>

namespace meikyu {
namespace {

bool isWorthOffering(const Grid& grid, const ReadOptions& options)
{
    const bool fillsFloors =
        options.size
        && cellCountOf(grid.rows) % (options.size->width() * options.size->height()) == 0;
    return grid.remark || fillsFloors || grid.couldBeAMap();
}

/// True if its first floor has an outer wall, or is an outline whose top and bottom are of one
/// symbol.
bool looksLikeALevel(const Grid& grid)
{
    const Rows first = floorsIn(grid.rows).first();
    QSet<ValueId> ends;
    for (const ValueId id : first.first().cells + first.last().cells) {
        if (!(*grid.values)[id].isBlank)
            ends << id;
    }
    return isWalledIn(first) || (!grid.isNumbers && ends.size() == 1);
}

Likelihood likelihoodOf(const Grid& grid, const ReadOptions& options)
{
    static const QRegularExpression wallLayer("wall|colli|壁",
                                              QRegularExpression::CaseInsensitiveOption);
    if (grid.remark || grid.name.contains(wallLayer))
        return Likelihood::Labelled;
    // A layer or a drawing is a map by its own word.
    if (!grid.edges.isEmpty() || !grid.name.isEmpty())
        return Likelihood::SymbolRows;
    if (!looksLikeALevel(grid) && !readsAsMeikyus(grid, options))
        return Likelihood::Table;
    return grid.isNumbers ? Likelihood::Numbers : Likelihood::SymbolRows;
}

Section sectionOf(const Grid& grid, Likelihood likelihood)
{
    Section section{.label = grid.label(),
                    .line = grid.rows.first().place.line,
                    .likelihood = likelihood,
                    .read = [grid](const ReadOptions& options) { return readGrid(grid, options); }};
    if (!grid.remark)
        section.propose = [grid](const ReadOptions& options) {
            return proposalsFor(grid, options);
        };
    if (grid.isNumbers && !grid.remark && (grid.rows.size() == 1 || !areEquallyWide(grid.rows)))
        section.bareLength = cellCountOf(grid.rows);
    return section;
}

/// Parts of one size in Meikyu's own values are floors. In somebody else's they may as well be
/// levels, so each is offered, and then all of them as floors.
Sections levelsOf(const Grid& grid, Likelihood likelihood, const ReadOptions& options)
{
    const QList<Rows> floors = floorsIn(grid.rows);
    const auto isLevel = [&](const Rows& rows) {
        return rows.size() >= leastMapSide && rows.size() == floors.first().size();
    };
    const bool isOwn = grid.remark || !grid.colours.isEmpty() || options.size || options.layout
                    || options.values == ReadOptions::Values::MeikyusBytes;
    if (floors.size() == 1 || isOwn || !std::ranges::all_of(floors, isLevel)
        || readsAsMeikyus(grid, {}))
        return {sectionOf(grid, likelihood)};
    Sections sections;
    for (const Rows& floor : floors) {
        Grid level = grid;
        level.rows = floor;
        sections << sectionOf(level, likelihood);
    }
    sections << sectionOf(grid, likelihood);
    sections.last().label = Tr::tr("%1, as %2 floors").arg(grid.label()).arg(floors.size());
    return sections;
}

/// Names the first few. A program may have hundreds of short lists.
QStringList noteOfPassingOver(const QList<Grid>& grids)
{
    constexpr int mostNamed = 5;
    QStringList labels;
    for (const Grid& grid : grids.mid(0, mostNamed))
        labels << grid.label();
    if (grids.size() > mostNamed)
        labels << Tr::tr("…and %1 more.").arg(grids.size() - mostNamed);
    return labels.isEmpty() ? labels
                            : QStringList(Tr::tr("Passed over: %1").arg(labels.join(", ")));
}

} // namespace

Sections sectionsOf(const QList<Grid>& grids, const ReadOptions& options)
{
    QList<Grid> offered;
    QList<Grid> others;
    for (const Grid& grid : grids)
        (isWorthOffering(grid, options) ? offered : others) << grid;
    const auto sizeOf = [](const Grid& grid) { return cellCountOf(grid.rows); };
    std::ranges::stable_sort(others, std::greater(), sizeOf);
    // A tiny map is still read, if nothing beside it is as large.
    if (offered.isEmpty()
        && (others.size() == 1 || (others.size() > 1 && sizeOf(others[0]) > sizeOf(others[1]))))
        offered << others.takeFirst();
    const QStringList passedOver = noteOfPassingOver(others);

    Sections sections;
    for (Grid& grid : offered) {
        grid.notes += passedOver;
        sections += levelsOf(
            grid, offered.size() > 1 ? likelihoodOf(grid, options) : Likelihood::Numbers, options);
    }
    return sections;
}

Sections sectionsOf(Sheet sheet, const ReadOptions& options)
{
    const QList<Grid> drawings = takeDrawings(sheet);
    return sectionsOf(drawings + findGrids(std::move(sheet), options), options);
}

} // namespace meikyu
