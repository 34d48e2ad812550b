#pragma once

#include "core/model/Dungeon.h"

namespace meikyu {

/// An item or a monster by its id, or a flag.
struct Name {
    Operand sort;
    QString id;

    bool operator==(const Name&) const = default;
};

/// All that an event names, in order and with repeats.
QList<Name> namesIn(const StoryEvent& event);
/// The events that name it.
QList<Spot> spotsUsing(const Dungeon& dungeon, const Name& name);
/// A line for each event and floor that names it.
QStringList usesOf(const Dungeon& dungeon, const Name& name);
/// The flags that the story names, in the order in which they first come.
QStringList flagsOf(const Dungeon& dungeon);
/// What a player knows an item or a monster as; a flag's own name.
QString labelOf(const Story& story, const Name& name);

/// Changes it wherever it is named. Throws an Error if the new name is empty or in use.
void renameFlag(Dungeon& dungeon, const QString& from, const QString& to);
/// Removes an item or a monster. Throws an Error that lists its uses, if it has any.
void removeUnused(Dungeon& dungeon, const Name& name);

} // namespace meikyu
