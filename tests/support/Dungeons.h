#pragma once

#include "core/base/Error.h"
#include "core/edit/Floating.h"
#include "core/formats/Read.h"
#include "core/formats/Write.h"
#include "core/formats/project/ProjectFile.h"

#include <QRandomGenerator>

#include <gmock/gmock.h>

/// Lets GoogleTest show Qt's strings.
void PrintTo(const QString& text, std::ostream* stream);
void PrintTo(const QByteArray& bytes, std::ostream* stream);

namespace meikyu {

void PrintTo(const Position& position, std::ostream* stream);
void PrintTo(const Dungeon& dungeon, std::ostream* stream);
void PrintTo(const Project& project, std::ostream* stream);

/// A floor of plain cells from rows of symbols.
Floor floorFrom(const QStringList& rows);
Dungeon dungeonFrom(const QStringList& rows);
/// A floor's symbols, with dots for passage.
QStringList rowsOf(const Floor& floor);

/// Random bytes, on floors of a random size up to `largest`.
Dungeon randomDungeon(QRandomGenerator& random, QSize largest, int mostFloors = 3);
/// Gives a dungeon the options, with random edges and events.
Dungeon withRandomExtras(Dungeon dungeon, QRandomGenerator& random, DungeonOptions options);
/// One of the eight sets of options.
DungeonOptions optionsNumbered(int number);
QPoint randomPoint(QRandomGenerator& random, QRect rect);

/// The dungeon as the editor holds it, with its start fixed.
Dungeon opened(Dungeon dungeon);
/// Lifts an area of the top floor, and drops it flipped or turned. Returns where it is.
Area transformArea(Dungeon& dungeon, const Area& area, Transform transform);

QString dataPath(const QString& name);
/// The 9x9 floor in data/floor.bin.
Dungeon sampleFloor();
Dungeon example(const QString& name);

/// `format` may be "project".
QByteArray written(const Dungeon& dungeon, const QString& format, Target target = {});
/// The same, with `listing` as the user's program.
QByteArray writtenWith(const QByteArray& listing, const Dungeon& dungeon, const QString& format,
                       Target target = {});
Project projectFrom(const QByteArray& bytes, const QString& format = projectId,
                    ReadOptions options = {});
Dungeon readFrom(const QByteArray& bytes, const QString& format, ReadOptions options = {});

/// The text of the Error that `work` throws, or "(no error)".
QString refusalOf(const std::function<void()>& work);

MATCHER_P(Mentions, part, "")
{
    return QString(arg).contains(part);
}

} // namespace meikyu
