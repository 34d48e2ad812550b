#pragma once

#include "core/edit/Floors.h"
#include "core/formats/Target.h"
#include "core/import/Section.h"

namespace meikyu {

/// All that a project file holds: a dungeon, and the files to export it to.
struct Project {
    Dungeon dungeon;
    QList<Target> targets;
    /// What the values meant in the file that the dungeon came from. Targets are offered it.
    Legend importedLegend;
    UnknownMembers unknown;

    static Project imported(const FoundMap& found);
    /// A project for a new dungeon, with a lower address if that is what makes it fit the machine.
    static Project fitted(const Dungeon& dungeon);

    /// The first known target, or the defaults: what speaks for the project where no target is
    /// named.
    Target firstTarget() const;
    /// Replaces that target, or adds it. Bare defaults are not worth adding.
    void setFirstTarget(const Target& target);
    /// The first target that is a game, or else the first.
    Target gameTarget() const;
    /// The custom layout of the first target that keeps one.
    std::optional<Layout> customLayout() const;

    /// Keeps each target of one floor on that floor. If the floor is gone the target loses its
    /// path, so that other floors are never written over its file unasked.
    void follow(const FloorOrder& order);

    bool operator==(const Project&) const = default;
};

} // namespace meikyu
