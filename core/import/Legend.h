#pragma once

#include "core/model/Kind.h"

// A legend says what the values of somebody's own maps mean:
// "wall=1,wall=2,closed-door=5,passage=*". In reading, * is every other value. In writing, "*=0" is
// every other kind.

namespace meikyu {

struct Legend {
    struct Entry {
        std::optional<Kind> kind;     ///< Nothing for every other kind.
        std::optional<QString> value; ///< Nothing for every other value.

        bool operator==(const Entry&) const = default;
    };

    QList<Entry> entries;

    /// Throws an Error that names the entry at fault.
    static Legend parse(const QString& text);
    QString text() const;
    /// The same, quoted for a shell.
    QString shellText() const;

    bool isEmpty() const { return entries.isEmpty(); }
    /// The kind of a value, which is spelled `text` and, if it is a number, stands for `number`.
    std::optional<Kind> kindOf(const QString& text, std::optional<qint64> number) const;
    /// The value to write for a kind: the first that is given for it, or else that for *.
    std::optional<QString> valueOf(Kind kind) const;
    /// The kind that a written value reads back as: the first that it is given for. Passage for *.
    Kind kindReadBack(Kind written) const;
    /// This legend for reading made into one for writing. Kinds that it lacks become passage.
    Legend forWriting() const;
    /// With only the first value of each kind, which is the one that is written.
    Legend withoutSpares() const;

    bool operator==(const Legend&) const = default;
};

/// How a value is spelled in a legend: as itself, or by name if it would be lost there, like
/// "space".
QString spelledInLegend(const QString& value);
/// The reverse. Nothing for *.
std::optional<QString> valueSpelled(const QString& typed);

} // namespace meikyu
