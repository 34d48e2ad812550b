#pragma once

#include "core/model/Cell.h"

#include <QList>

namespace meikyu {

/// How kinds are numbered and spelled outside Meikyu. The dungeon in memory is always standard.
struct Layout {
    QString id;
    std::array<std::uint8_t, kindCount> codes{}; ///< By kind.
    std::array<char, kindCount> symbols{};       ///< By kind.

    static Layout standard();
    static Layout classic();
    static Layout sequential();
    /// From each kind's code as a hex digit, and its symbol, in kind order. Throws an Error that
    /// names the first clash.
    static Layout custom(const QString& codeText, const QString& symbolText);
    static QList<Layout> builtIn();
    /// A built-in layout by its id in any letter case; throws an Error that lists the ids.
    static Layout named(const QString& id);

    static constexpr QLatin1StringView customId{"custom"};
    bool isCustom() const { return id == customId; }
    /// Translated, for messages and lists.
    QString name() const;
    QString codeText() const;
    QString symbolText() const { return QString::fromLatin1(symbols.data(), kindCount); }
    /// What is wrong with a kind's code or symbol in a custom layout; empty if nothing is.
    QString clashOf(Kind kind) const;

    int code(Kind kind) const { return codes[int(kind)]; }
    char symbol(Kind kind) const { return symbols[int(kind)]; }
    /// The kind with the code `wanted`, if the layout has that code.
    std::optional<Kind> kindOf(int wanted) const;

    /// A byte for each code in turn, from `valueOf(kind)`. A code that the layout lacks is wall.
    template <typename ValueOf>
    QByteArray tableByCode(const ValueOf& valueOf) const
    {
        QByteArray table;
        for (int each = 0; each < kindCount; ++each)
            table += char(valueOf(kindOf(each).value_or(Kind::Wall)));
        return table;
    }

    /// What is left of a cell after a trip through this layout. Only classic loses anything.
    Cell folded(Cell cell) const;
    std::uint8_t encode(Cell cell) const;

    bool operator==(const Layout&) const = default;
};

} // namespace meikyu
