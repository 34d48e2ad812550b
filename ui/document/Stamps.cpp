#include "ui/document/Stamps.h"

#include "core/base/DataFolder.h"
#include "core/base/Error.h"
#include "core/formats/Files.h"
#include "core/formats/project/ProjectFile.h"

#include <QDir>
#include <QUuid>

namespace meikyu {
namespace {

QDir stampFolder()
{
    return {dataFolder() + "/stamps"};
}

std::optional<Stamp> stampAt(const QString& path)
{
    try {
        const Dungeon dungeon = readProject({readFile(path), path}).project.dungeon;
        const Area shape = Area::where(dungeon.rect(), [&](QPoint point) {
            return isOpen(dungeon.kind(Position::at(point, 1)));
        });
        return shape.isEmpty()
                 ? std::nullopt
                 : std::optional(Stamp{path, dungeon.floor(0).name(), copyOf(dungeon, 0, shape)});
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

QList<Stamp> loadStamps()
{
    QList<Stamp> stamps;
    for (const QFileInfo& file : stampFolder().entryInfoList(QDir::Files)) {
        if (const std::optional<Stamp> stamp = stampAt(file.filePath()))
            stamps << *stamp;
    }
    std::ranges::sort(stamps, [](const Stamp& one, const Stamp& other) {
        return QString::localeAwareCompare(one.name, other.name) < 0;
    });
    return stamps;
}

void saveStamp(const QString& name, Clip clip)
{
    for (Clip::CarriedEvent& carried : clip.events)
        carried.event.target.reset();
    // A stamp belongs to no dungeon, so a script in it can lead only to its own cells.
    for (ClipStory::CarriedEvent& carried : clip.story.events)
        carried.event.movePlaces([&](Position place) {
            return std::ranges::contains(clip.story.goals, place, &ClipStory::Goal::old)
                     ? std::optional(place)
                     : std::nullopt;
        });
    const QSize size = (clip.size + QSize(1, 1)).boundedTo({maxSide, maxSide});
    const QByteArray blank(size.width() * size.height(), 0);
    Dungeon dungeon({Floor(size, blank, clip.hasEdges ? blank : QByteArray()),
                     Floor(size, Cell::plain(Kind::Wall))});

    // Wrapping makes the border an edge like any other, and the spare row keeps the two sides
    // apart.
    DungeonOptions options = dungeon.options();
    options.wraps = true;
    dungeon.setOptions(options);
    paste(dungeon, 0, clip, {}).forEach([&](QPoint point) {
        dungeon.setCell(Position::at(point, 1), Cell());
    });
    dungeon.editFloor(0).setName(name);

    const QString path =
        stampFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + '.' + projectExtension);
    stampFolder().mkpath(".");
    writeFile(path, projectBytes({dungeon}, path));
}

} // namespace meikyu
