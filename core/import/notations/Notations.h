#pragma once

#include "core/import/Section.h"

// One finder for each way of writing a map down. Each only finds rows of values.

namespace meikyu {

/// BASIC of any dialect: DATA, and strings that are assigned.
///
///   100 DATA 1,1,1        110 DATA "#.#"        120 R$(2)="###"
Sections listingSections(const QString& listing, const Input& input);
Sections basicSections(const Input& input);

/// Lists and strings in C, JavaScript, Python, JSON and their like, and an assembler's bytes.
///
///   {1,0,1},        "#.#",        DB 1,0,1
Sections sourceSections(const Input& input);
bool looksLikeAssembler(const QString& source);

/// Delimited rows, with whatever a spreadsheet adds: quotes, titles, headings and margins.
///
///   1,0,1        "#";".";"#"        1 0 1
Sections tableSections(const Input& input);

/// Plain rows with a value for each character, and drawings of walls.
Sections textSections(const Input& input);

/// Tiled's TMX and TMJ. Each tile layer is a section.
Sections tiledSections(const Input& input);

/// A picture with one pixel a cell.
Sections pictureSections(const Input& input);

} // namespace meikyu
