#pragma once

#include "core/model/Dungeon.h"

#include <QHash>

namespace meikyu {

/// A dungeon's story with its names turned into numbers, as the rules and the engine count them.
class Plot {
public:
    explicit Plot(Dungeon dungeon);

    /// It has a story, if only an empty one.
    const Dungeon& dungeon() const { return dungeon_; }
    const Story& story() const { return story_; }

    struct Flag {
        QString name; ///< Empty for the flag that a `once` keeps.
        Spot spot;    ///< Where it is first met.
    };
    const QList<Flag>& flags() const { return flags_; }
    int flagNamed(const QString& name) const { return flagNumbers_[name]; }

    // The flags, and after them the items, are the story's variables.
    int variableCount() const { return int(flags_.size() + story_.items.size()); }
    bool isFlag(int variable) const { return variable < flags_.size(); }
    int variableOfItem(int item) const { return int(flags_.size()) + item; }
    int mostOf(int variable) const { return isFlag(variable) ? 1 : maxHeld; }
    /// The one that a command tests or changes, if any.
    std::optional<int> variableOf(const Command& command) const;
    /// Empty for the flag of a `once`.
    QString nameOfVariable(int variable) const
    {
        return isFlag(variable) ? flags_[variable].name
                                : story_.items[variable - flags_.size()].name;
    }

    /// Null if there is none.
    const StoryEvent* eventAt(Spot spot) const;
    /// The index of the item, flag or monster of a command in one of those events; for a `once`,
    /// of its own flag.
    int subjectOf(const Command& command) const { return subjects_[&command]; }

private:
    void number(const Command& command, Spot spot);
    int addFlag(const QString& name, Spot spot);

    // Nothing changes this copy, so its commands stay where they are.
    Dungeon dungeon_;
    Story story_;
    QList<Flag> flags_;
    QHash<QString, int> flagNumbers_;
    QHash<const Command*, int> subjects_;
};

} // namespace meikyu
