#include "core/import/WallDrawing.h"

#include "core/base/Error.h"
#include "core/model/Floor.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace meikyu {
namespace {

// The strokes that a character has.
bool reachesRight(QChar character)
{
    return QStringView(u"-─━═┌┏╔┬┳╦├┣╠┼╋╬└┗╚┴┻╩╶╺╭╰").contains(character);
}

bool reachesDown(QChar character)
{
    return QStringView(u"|│┃║┌┏╔┬┳╦┐┓╗├┣╠┼╋╬┤┫╣╷╻╭╮").contains(character);
}

bool isBoxLine(QChar character)
{
    return character >= QChar(0x2500) && character <= QChar(0x257F);
}

bool isStroke(QChar character)
{
    return character == '+' || character == '-' || character == '|' || character == '_'
        || isBoxLine(character);
}

/// Some strokes, and few other marks: a start, a goal, a path.
bool isDrawn(const QString& line)
{
    const auto strokes = std::ranges::count_if(line, isStroke);
    const auto letters = std::ranges::count_if(
        line, [](QChar each) { return each.isLetter() || each == '#' || each == u'■'; });
    return strokes > 0 && letters <= std::max<qsizetype>(2, strokes);
}

/// A line that could be the top or the bottom of a maze.
bool isBorder(const QString& line)
{
    return isDrawn(line) && std::ranges::count_if(line, [](QChar each) {
                                return each == '_' || reachesRight(each);
                            }) >= 2;
}

QList<int> steps(int first, int last, int step)
{
    QList<int> positions;
    for (int position = first; position <= last; position += step)
        positions << position;
    return positions;
}

/// Where the walls may stand, given where some do: at every step that they all keep to. Cells of
/// different widths keep to none, so there the walls are only where they are seen.
QList<int> latticeOf(const std::set<int>& seen)
{
    int step = 0;
    for (const int position : seen)
        step = std::gcd(step, position - *seen.begin());
    const bool areApart =
        std::ranges::none_of(seen, [&](int position) { return seen.contains(position + 1); });
    return step == 0 || (step == 1 && areApart) ? QList<int>(seen.begin(), seen.end())
                                                : steps(*seen.begin(), *seen.rbegin(), step);
}

/// The characters of a drawing, by the corners of its cells.
class Canvas {
public:
    explicit Canvas(QStringList lines)
        : lines_(std::move(lines)),
          isUnderscored_(std::ranges::none_of(lines_.first(), reachesRight))
    {
        std::set<int> columns;
        std::set<int> rows;
        for (int y = 0; y < lines_.size(); ++y) {
            for (int x = 0; x < lines_[y].size(); ++x) {
                const QChar each = lines_[y][x];
                if (each == '+' || reachesDown(each))
                    columns.insert(x);
                if (each == '+' || (isUnderscored_ ? each == '_' : reachesRight(each)))
                    rows.insert(y);
            }
        }
        xs_ = latticeOf(columns);
        ys_ = latticeOf(rows);
        // With underscores a cell is one line tall, or two if it is wide. Other lines without any
        // are rows that have no wall beneath them.
        if (isUnderscored_ && (ys_.value(1) != 2 || xs_.value(1) - xs_.value(0) <= 2))
            ys_ = steps(0, int(lines_.size()) - 1, 1);
    }

    QSize size() const { return {int(xs_.size()) - 1, int(ys_.size()) - 1}; }
    int lineOf(int row) const { return ys_[row]; }

    /// Where strokes fill cells of their own, as in a roguelike's rooms, the walls stand either
    /// next to each other or far apart.
    bool hasCellsBetweenItsWalls() const
    {
        constexpr int widestCell = 8;
        const auto isTooFar = [](int one, int next) { return next - one > widestCell; };
        if (std::ranges::adjacent_find(xs_, isTooFar) != xs_.end())
            return false;
        const qsizetype width = lines_.first().trimmed().size();
        if (std::ranges::any_of(lines_.first(), isBoxLine))
            return size().width() < width - 1 || size().height() == lines_.size() - 1;
        return 2 * size().width() <= width + 2;
    }

    /// True if a wall runs east from a corner.
    bool hasWallAcross(QPoint corner) const
    {
        const QChar middle =
            at(std::midpoint(xs_[corner.x()], xs_[corner.x() + 1]), ys_[corner.y()]);
        return isUnderscored_ ? middle == '_' : reachesRight(middle);
    }

    /// True if a wall runs south from a corner. An underscore is at the foot of its line, so there
    /// the wall is on the next one.
    bool hasWallDown(QPoint corner) const
    {
        const int top = ys_[corner.y()];
        return reachesDown(at(xs_[corner.x()],
                              isUnderscored_ ? top + 1 : std::midpoint(top, ys_[corner.y() + 1])));
    }

    /// The first character in a cell that is not a stroke, or a space.
    QChar markIn(QPoint cell) const
    {
        const QRect inside(QPoint(xs_[cell.x()] + 1, ys_[cell.y()] + 1),
                           QPoint(xs_[cell.x() + 1] - 1, ys_[cell.y() + 1] - int(!isUnderscored_)));
        QChar mark = ' ';
        forEachPoint(inside, [&](QPoint point) {
            if (const QChar each = at(point.x(), point.y()); mark.isSpace() && !isStroke(each))
                mark = each;
        });
        return mark;
    }

private:
    QChar at(int x, int y) const { return x < lines_[y].size() ? lines_[y][x] : QChar(' '); }

    QStringList lines_;
    bool isUnderscored_; ///< Its walls across are "_", and so share their lines with the cells.
    QList<int> xs_;      ///< The column of text in which each corner stands, from the left.
    QList<int> ys_;      ///< And the line, from the top.
};

Grid gridOf(const Canvas& canvas, const Rows& rows)
{
    const QSize size = canvas.size();
    checkLimits(size.width(), size.height(), 1);
    Sheet marks(Sheet::Style::Text, {});
    Floor walls(size);
    walls.setHasEdges(true);
    int entrances = 0;
    for (int y = 0; y < size.height(); ++y) {
        QString row;
        for (int x = 0; x < size.width(); ++x) {
            row += canvas.markIn({x, y});
            // A floor has one edge for its north and south borders, and one for its west and east.
            const auto set = [&](Direction side, bool isWall, bool isWallOpposite) {
                entrances += int(isWall != isWallOpposite);
                walls.setEdge({x, y}, side, isWall || isWallOpposite ? Kind::Wall : Kind::Passage);
            };
            set(Direction::North, canvas.hasWallAcross({x, y}),
                canvas.hasWallAcross({x, y == 0 ? size.height() : y}));
            set(Direction::West, canvas.hasWallDown({x, y}),
                canvas.hasWallDown({x == 0 ? size.width() : x, y}));
        }
        marks.addCharacters(row, rows[canvas.lineOf(y)].place);
    }
    Grid grid{
        .values = marks.values, .rows = marks.rows, .edges = walls.edges(), .isForeign = true};
    if (entrances > 0)
        grid.notes
            << Tr::tr(
                   "Gaps in the outer wall were closed, because a floor's opposite borders are one wall: %1")
                   .arg(entrances);
    if (marks.values->size() > 1)
        grid.notes << Tr::tr(
            "The marks in the drawing's cells are passage, unless a legend says what they mean.");
    return grid;
}

QString lineOf(const Row& row, const Values& values)
{
    QString line;
    for (const ValueId id : row.isList ? QList<ValueId>() : row.cells)
        line += values[id].text.front();
    // Micromouse mazes have "o" for "+", on lines of their own.
    static const QRegularExpression posts(R"(^\s*o(?:[ -]+o)+\s*$)");
    return line.contains(posts) ? line.replace('o', '+') : line;
}

/// A drawing runs from one border to the last, whatever words are written in it. A title may touch
/// it.
std::optional<Grid> drawingIn(const Rows& rows, const Values& values)
{
    QStringList lines;
    for (const Row& row : rows)
        lines << lineOf(row, values);
    const qsizetype first = std::ranges::find_if(lines, isBorder) - lines.begin();
    const qsizetype end = lines.rend() - std::find_if(lines.rbegin(), lines.rend(), isBorder);
    const QStringList drawn = lines.mid(first, std::max<qsizetype>(0, end - first));
    if (drawn.size() < leastMapSide || 2 * drawn.size() < lines.size() || !mostly(drawn, isDrawn))
        return std::nullopt;
    const Canvas canvas(drawn);
    if (canvas.size().isEmpty() || !canvas.hasCellsBetweenItsWalls())
        return std::nullopt;
    if (end < lines.size() && isDrawn(lines[end]) && std::ranges::any_of(lines[end], reachesDown))
        throw rows[end].place.error(Tr::tr("The drawing has no wall beneath this row."));
    return gridOf(canvas, rows.mid(first));
}

bool hasUprightStrokes(const Values& values)
{
    for (qsizetype id = 0; id < values.size(); ++id) {
        if (const QString& text = values[ValueId(id)].text;
            text.size() == 1 && reachesDown(text.front()))
            return true;
    }
    return false;
}

} // namespace

QList<Grid> takeDrawings(Sheet& sheet)
{
    // A custom layout's symbols may look like anything.
    if (sheet.latestRemark() != nullptr || !hasUprightStrokes(*sheet.values))
        return {};
    QList<Grid> drawings;
    for (const Rows& paragraph : splitAt(Gap::Slight, std::exchange(sheet.rows, {}))) {
        if (const std::optional<Grid> drawing = drawingIn(paragraph, *sheet.values))
            drawings << *drawing;
        else
            sheet.rows += paragraph;
    }
    return drawings;
}

} // namespace meikyu
