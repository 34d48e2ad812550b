#pragma once

#include "core/import/Tally.h"

namespace meikyu {

/// A map that has been read, and what its file said about it.
struct FoundMap {
    Dungeon dungeon;
    int address = pc8001::defaultAddress;
    Layout layout = Layout::standard();
    Legend legend;     ///< Empty if its values were Meikyu's own.
    QStringList notes; ///< What was passed over or assumed.
};

/// A value in a section, and the kind that Meikyu would propose for it.
struct Proposal : ValueUse {
    Kind kind;
};

/// How sure a sign of a map a section's form is, from the least to the most.
enum class Likelihood : std::uint8_t {
    Table,      ///< Any grid, with nothing to show that it is a map.
    Numbers,    ///< Numbers with an outer wall, or that are Meikyu's bytes.
    SymbolRows, ///< Likewise symbols; or a layer, a picture or a drawing of walls.
    Labelled,   ///< It has Meikyu's remark, or a name such as "walls".
    Block,      ///< Not a grid, but a block of memory or one of Meikyu's Tiled maps.
};

/// A part of a file that may be a map: a grid, a layer, or a block on a tape.
struct Section {
    QString label;
    int line = 0; ///< Where it begins, if it is text.
    Likelihood likelihood = Likelihood::Block;
    /// Its number of cells, if its size is for the user to give.
    std::optional<qsizetype> bareLength;
    std::function<FoundMap(const ReadOptions&)> read;
    /// Its values, unless it is sure to hold Meikyu's own.
    std::function<QList<Proposal>(const ReadOptions&)> propose;
};

using Sections = QList<Section>;

/// The index of the section that the options ask for, or else of the only likeliest one.
/// Throws an Error that lists them if there is no such section.
qsizetype chooseSection(const Sections& sections, const ReadOptions& options);

/// Reads the chosen section, with a note of which it was if there were others.
FoundMap readSection(const Sections& sections, const ReadOptions& options);

} // namespace meikyu
