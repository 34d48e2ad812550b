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
    static QList<Layout> builtIn();
    /// A built-in layout by its id in any letter case; throws an Error that lists the ids.
    static Layout named(const QString& id);

    int code(Kind kind) const { return codes[int(kind)]; }
    char symbol(Kind kind) const { return symbols[int(kind)]; }
    /// The kind with the code `wanted`, if the layout has that code.
    std::optional<Kind> kindOf(int wanted) const;

    /// What is left of a cell after a trip through this layout. Only classic loses anything.
    Cell folded(Cell cell) const;
    std::uint8_t encode(Cell cell) const;
    std::optional<Cell> decode(std::uint8_t byte) const;

    bool operator==(const Layout&) const = default;
};

} // namespace meikyu
