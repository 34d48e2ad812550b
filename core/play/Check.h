#pragma once

#include "core/play/Survey.h"

namespace meikyu {

enum class Severity : std::uint8_t { Error, Warning };

/// A place at fault. If the fault covers a region, `region` lists the indexes of all its cells.
struct Finding {
    Position place;
    QList<int> region;
    QString detail; ///< Said instead of the check's own message, where there is more to tell.
    std::optional<int> basicLine; ///< Instead of a place, for a fault in the user's program.
    bool isOfWholeStory = false;  ///< It has no place: it is in the story's tables or texts.

    bool hasPath = false; ///< The proof's path to a trap leads here.

    bool hasPlace() const { return !basicLine && !isOfWholeStory; }
    /// "B1 (3,5)", "BASIC line 20" or "Story".
    QString where() const;
};

/// What one check has found: the first findings, and a count of the rest.
class Findings {
public:
    /// More than anybody works through before checking again. An awkward map can have millions.
    static constexpr int mostListed = 200;

    Findings& operator<<(const Finding& finding);
    const QList<Finding>& listed() const { return listed_; }
    int unlisted() const { return unlisted_; }

private:
    QList<Finding> listed_;
    int unlisted_ = 0;
};

/// One kind of problem: how to find it and, if the remedy is obvious, how to mend it. A check that
/// needs more than the dungeon has neither function; the layer that knows the rest does both.
struct Check {
    const char* id;
    Severity severity;
    const char* message; ///< Untranslated, like the remedy's name.
    Findings (*find)(const Survey&) = nullptr;
    const char* remedy = nullptr;
    void (*mend)(Dungeon&, const Finding&) = nullptr;
};

struct Problem : Finding {
    const Check* check;

    QString message() const { return detail.isEmpty() ? Tr::tr(check->message) : detail; }
    bool isError() const { return check->severity == Severity::Error; }
    /// "B1 (3,5): error: This chest is out of reach".
    QString text() const;
};

/// The problems of one kind that a report only counts.
struct Unlisted {
    const Check* check;
    int count;

    /// "1200 more like this: This chest is out of reach".
    QString text() const;
};

struct Report {
    int reachable = 0;
    QList<Problem> problems; ///< Errors first.
    QList<Unlisted> unlisted;
    std::shared_ptr<const Proof> proof; ///< Of a story.

    void add(const Check& check, const Findings& findings);
    /// Listed or not.
    int count(Severity severity) const;
    /// "Errors: 1. Warnings: 2. Reachable cells: 31."
    QString summary() const;
};

/// Runs every check that needs only the dungeon, for a party that sets out from `start`.
Report checkDungeon(const Dungeon& dungeon, Position start, const Progress& progress = {});

} // namespace meikyu
