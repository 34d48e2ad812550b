#pragma once

#include "core/play/Survey.h"

namespace meikyu {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem;

/// A place at fault. If the fault covers a region, `region` lists the indexes of all its cells.
struct Finding {
    Position place;
    QList<int> region;
};
using Findings = QList<Finding>;

/// One kind of problem: how to find it and, if the remedy is obvious, how to mend it.
struct Check {
    const char* id;
    Severity severity;
    const char* message; ///< Untranslated, like the remedy's name.
    Findings (*find)(const Survey&);
    const char* remedy = nullptr;
    void (*mend)(Dungeon&, const Finding&) = nullptr;
};

struct Problem : Finding {
    const Check* check;

    QString message() const { return Tr::tr(check->message); }
    bool isError() const { return check->severity == Severity::Error; }
};

struct Report {
    int reachable = 0;
    QList<Problem> problems; ///< Errors first.

    int errorCount() const;
    /// "Errors: 1. Warnings: 2. Reachable cells: 31."
    QString summary() const;
};

/// Runs every check, for a party that sets out from `start`.
Report checkDungeon(const Dungeon& dungeon, Position start);

} // namespace meikyu
