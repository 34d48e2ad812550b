#pragma once

#include "core/formats/Format.h"

#include <functional>

namespace meikyu {

/// How sure a sign of a map a section's form is.
enum class Likelihood : std::uint8_t { Scrap, Numbers, SymbolRows, Labelled, Block };

/// A part of a file that may be a map: a block on a tape, or a run of DATA.
struct Section {
    QString label;
    Likelihood likelihood = Likelihood::Block;
    /// Its number of cells, if it is a bare image whose size the user must give.
    std::optional<qsizetype> bareLength;
    std::function<Imported()> read;
};
using Sections = QList<Section>;

/// The index of the section that the options ask for, or else of the only likeliest one.
/// Throws an Error that lists them if there is no such section.
qsizetype chooseSection(const Sections& sections, const ReadOptions& options);

/// Reads the chosen section, with a note of which it was if there were others.
Imported readSection(const Sections& sections, const ReadOptions& options);

} // namespace meikyu
