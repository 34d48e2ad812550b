#include "tests/support/Dungeons.h"

#include "core/formats/Files.h"
#include "core/import/Symbols.h"

#include <QFileInfo>

void PrintTo(const QString& text, std::ostream* stream)
{
    *stream << '"' << text.toStdString() << '"';
}

void PrintTo(const QByteArray& bytes, std::ostream* stream)
{
    *stream << testing::PrintToString(bytes.left(300).toStdString());
}

namespace meikyu {

void PrintTo(const Position& position, std::ostream* stream)
{
    *stream << (placeLabel(position) + ' ' + directionId(position.facing)).toStdString();
}

void PrintTo(const Dungeon& dungeon, std::ostream* stream)
{
    PrintTo(Project{dungeon}, stream);
}

void PrintTo(const Project& project, std::ostream* stream)
{
    *stream << '\n' << projectBytes(project).left(3000).toStdString();
}

Floor floorFrom(const QStringList& rows)
{
    const Symbols symbols;
    Floor floor(QSize(int(rows[0].size()), int(rows.size())));
    forEachPoint(floor.rect(), [&](QPoint point) {
        floor.set(point, Cell::plain(symbols.kindOf(rows[point.y()][point.x()]).value()));
    });
    return floor;
}

Dungeon dungeonFrom(const QStringList& rows)
{
    return Dungeon(QList<Floor>{floorFrom(rows)});
}

QStringList rowsOf(const Floor& floor)
{
    const Symbols symbols;
    QStringList rows(floor.size().height());
    forEachPoint(floor.rect(),
                 [&](QPoint point) { rows[point.y()] += symbols.visible(floor.at(point).kind()); });
    return rows;
}

Dungeon randomDungeon(QRandomGenerator& random, QSize largest, int mostFloors)
{
    const QPoint sides = randomPoint(random, QRect({1, 1}, largest));
    Dungeon dungeon({sides.x(), sides.y()}, 1 + random.bounded(mostFloors));
    for (int index = 0; index < dungeon.cellCount(); ++index)
        dungeon.setCell(dungeon.positionOf(index), Cell(std::uint8_t(random.bounded(256))));
    return dungeon;
}

Dungeon withRandomExtras(Dungeon dungeon, QRandomGenerator& random, DungeonOptions options)
{
    dungeon.setOptions(options);
    for (int index = 0; index < dungeon.cellCount(); ++index) {
        const Position cell = dungeon.positionOf(index);
        for (const Direction side : {Direction::North, Direction::West})
            dungeon.editFloor(cell.floor)
                .setEdge(cell.point(), side,
                         random.bounded(2) == 0 ? Kind::Passage : Kind(random.bounded(kindCount)));
        const Position target = dungeon.positionOf(random.bounded(dungeon.cellCount()));
        const bool isWarp = dungeon.kind(cell) == Kind::Warp && dungeon.kind(target) != Kind::Wall;
        if (options.events && (index == 0 || random.bounded(isWarp ? 2 : 30) == 0))
            dungeon.setEvent(cell,
                             {.number = std::uint8_t(std::max(int(isWarp), random.bounded(256))),
                              .target = isWarp ? std::optional(target) : std::nullopt});
    }
    return dungeon;
}

DungeonOptions optionsNumbered(int number)
{
    return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
}

QPoint randomPoint(QRandomGenerator& random, QRect rect)
{
    return rect.topLeft() + QPoint{random.bounded(rect.width()), random.bounded(rect.height())};
}

Dungeon opened(Dungeon dungeon)
{
    dungeon.setStart(dungeon.start());
    return dungeon;
}

Area transformArea(Dungeon& dungeon, const Area& area, Transform transform)
{
    const Floating::Dropped result =
        Floating::lifted(dungeon, 0, area).transformed(transform).dropped();
    dungeon = result.dungeon;
    return result.area;
}

QString dataPath(const QString& name)
{
    return QFileInfo(MEIKYU_SOURCE_DIR "/tests/data/" + name).absoluteFilePath();
}

Dungeon sampleFloor()
{
    return dungeonFromImage(readFile(dataPath("floor.bin")), {{9, 9}});
}

Dungeon example(const QString& name)
{
    return readFrom(readFile(MEIKYU_SOURCE_DIR "/resources/examples/" + name + ".meikyu"),
                    "project");
}

QByteArray written(const Dungeon& dungeon, const QString& format, Target target)
{
    if (isProjectId(format))
        return projectBytes({dungeon});
    target.format = format;
    return write(dungeon, target).bytes;
}

QByteArray writtenWith(const QByteArray& listing, const Dungeon& dungeon, const QString& format,
                       Target target)
{
    target.format = format;
    return write({dungeon, target, Input{listing}}).bytes;
}

Project projectFrom(const QByteArray& bytes, const QString& format, ReadOptions options)
{
    options.format = format;
    return readDungeon({bytes, {}, options}).project;
}

Dungeon readFrom(const QByteArray& bytes, const QString& format, ReadOptions options)
{
    return projectFrom(bytes, format, std::move(options)).dungeon;
}

QString refusalOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.option().isEmpty() ? error.text() : error.text() + ' ' + error.option();
    }
    return "(no error)";
}

} // namespace meikyu
