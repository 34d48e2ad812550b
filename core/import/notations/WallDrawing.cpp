#include "core/import/notations/WallDrawing.h"

#include "core/model/Floor.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

#include <deque>
#include <numeric>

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
bool isDrawn(const Line& line)
{
    const auto strokes = std::ranges::count_if(line.text, isStroke);
    const auto letters = std::ranges::count_if(
        line.text, [](QChar each) { return each.isLetter() || each == '#' || each == u'■'; });
    return line.isBlank() || (strokes > 0 && letters <= std::max<qsizetype>(2, strokes));
}

/// The characters of a drawing, counted from its first corner.
class Canvas {
public:
    explicit Canvas(QList<Line> lines) : lines_(std::move(lines))
    {
        isUnderscored_ = std::ranges::none_of(
            lines_, [](const Line& line) { return std::ranges::any_of(line.text, reachesRight); });
        QList<int> columns;
        QList<int> rows;
        for (int y = 0; y < lines_.size(); ++y) {
            for (int x = 0; x < lines_[y].text.size(); ++x) {
                const QChar each = lines_[y].text[x];
                if (each == '+' || reachesDown(each))
                    columns << x;
                if (each == '+' || (isUnderscored_ ? each == '_' : reachesRight(each)))
                    rows << y;
            }
        }
        std::tie(corner_.rx(), pitch_.rwidth(), size_.rwidth()) = lattice(columns);
        std::tie(corner_.ry(), pitch_.rheight(), size_.rheight()) = lattice(rows);
        // With underscores a cell is one line tall, or two if it is wide. Other lines without any
        // are rows that have no wall beneath them.
        if (isUnderscored_ && (pitch_.height() != 2 || pitch_.width() <= 2)) {
            size_.setHeight(int(lines_.size()) - 1 - corner_.y());
            pitch_.setHeight(1);
        }
    }

    QSize size() const { return size_; }
    TextPlace placeOf(int row) const { return lines_[corner_.y() + row * pitch_.height()].place; }

    /// True if a wall runs east from a corner.
    bool hasWallAcross(QPoint corner) const
    {
        const QChar middle = at(corner, {pitch_.width() / 2, 0});
        return isUnderscored_ ? middle == '_' : reachesRight(middle);
    }

    /// True if a wall runs south from a corner. An underscore is at the foot of its line, so there
    /// the wall is on the next one.
    bool hasWallDown(QPoint corner) const
    {
        return reachesDown(at(corner, {0, isUnderscored_ ? 1 : pitch_.height() / 2}));
    }

    /// The first character in a cell that is not a stroke, or a space.
    QChar markIn(QPoint cell) const
    {
        QChar mark = ' ';
        forEachPoint(QRect(1, 1, pitch_.width() - 1, isUnderscored_ ? 1 : pitch_.height() - 1),
                     [&](QPoint offset) {
                         if (const QChar each = at(cell, offset); mark.isSpace() && !isStroke(each))
                             mark = each;
                     });
        return mark;
    }

private:
    /// The first of some positions, the step that they all keep to, and the number of steps.
    static std::tuple<int, int, int> lattice(const QList<int>& positions)
    {
        if (positions.isEmpty())
            return {0, 1, 0};
        const auto [first, last] = std::ranges::minmax(positions);
        int step = 0;
        for (const int position : positions)
            step = std::gcd(step, position - first);
        return {first, std::max(step, 1), (last - first) / std::max(step, 1)};
    }

    QChar at(QPoint corner, QPoint offset) const
    {
        const QPoint point =
            corner_ + QPoint(corner.x() * pitch_.width(), corner.y() * pitch_.height()) + offset;
        const QStringView text = lines_.value(point.y()).text;
        return point.x() < text.size() ? text[point.x()] : QChar(' ');
    }

    QList<Line> lines_;
    bool isUnderscored_ = false;
    QPoint corner_;
    QSize pitch_;
    QSize size_;
};

/// The longest run of lines that are drawn. A title may touch them.
QList<Line> drawnLinesIn(const QList<Line>& lines)
{
    QList<Line> longest;
    for (auto first = lines.begin();
         (first = std::find_if(first, lines.end(), isDrawn)) != lines.end();) {
        const auto end = std::find_if_not(first, lines.end(), isDrawn);
        if (end - first > longest.size())
            longest = {first, end};
        first = end;
    }
    return longest;
}

/// Where strokes fill cells of their own, as in a roguelike's rooms, they keep to no lattice.
bool isOnALattice(const QList<Line>& lines, const Canvas& canvas)
{
    const bool hasBoxLines = std::ranges::any_of(lines.first().text, isBoxLine);
    const qsizetype width = lines.first().text.trimmed().size();
    return !canvas.size().isEmpty()
        && (hasBoxLines
                ? canvas.size().width() < width - 1 || canvas.size().height() == lines.size() - 1
                : 2 * canvas.size().width() <= width + 2);
}

} // namespace

std::optional<Grid> drawingIn(QList<Line> lines)
{
    // Micromouse mazes have "o" for "+", on lines of their own.
    static const QRegularExpression posts(R"(^\s*o(?:[ -]+o)+\s*$)");
    std::deque<QString> redrawn;
    for (Line& line : lines) {
        if (line.text.contains('o') && line.text.toString().contains(posts))
            line.text = redrawn.emplace_back(line.text.toString().replace('o', '+'));
    }
    const QList<Line> drawn = drawnLinesIn(lines);
    const auto isAcross = [](QChar each) { return each == '_' || reachesRight(each); };
    if (drawn.size() < leastMapSide || 2 * drawn.size() < lines.size()
        || std::ranges::count_if(drawn.first().text, isAcross) < 2)
        return std::nullopt;
    const Canvas canvas(drawn);
    if (!isOnALattice(drawn, canvas))
        return std::nullopt;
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
        marks.addCharacters(row, canvas.placeOf(y));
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

} // namespace meikyu
