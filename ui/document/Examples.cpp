#include "ui/document/Examples.h"

#include "core/formats/Files.h"
#include "core/formats/project/ProjectFile.h"

namespace meikyu {
namespace {

/// The texts in the examples' files, listed here so that they are translated.
[[maybe_unused]] constexpr std::array texts{
    QT_TRANSLATE_NOOP("Tr", "Gatehouse"),
    QT_TRANSLATE_NOOP("Tr", "Cistern"),
    QT_TRANSLATE_NOOP("Tr", "Dragon's vault"),
    QT_TRANSLATE_NOOP("Tr", "Catacombs"),
    QT_TRANSLATE_NOOP("Tr", "Bronze key"),
    QT_TRANSLATE_NOOP("Tr", "Healing potion"),
    QT_TRANSLATE_NOOP("Tr", "The only way into the crypt"),
    QT_TRANSLATE_NOOP("Tr", "Message: this avenue never ends"),
    QT_TRANSLATE_NOOP("Tr", "The king's crown"),
};

QString translated(const QString& text)
{
    return Tr::tr(text.toUtf8().constData());
}

} // namespace

Project loadExample(const Example& example)
{
    Project project =
        readProject({readFile(QString(":/examples/%1.meikyu").arg(example.id))}).project;
    Dungeon& dungeon = project.dungeon;
    // A game's texts are all in its own language.
    if (dungeon.story())
        return project;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        dungeon.editFloor(floor).setName(translated(dungeon.floor(floor).name()));
    Dungeon(dungeon).forEachEvent([&](Position place, Event event) {
        event.note = translated(event.note);
        dungeon.setEvent(place, event);
    });
    return project;
}

} // namespace meikyu
