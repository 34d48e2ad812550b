#pragma once

#include "core/formats/Format.h"

namespace meikyu {

// Writing a map in a game's own values. A cell is then only its kind, and a value is a number or
// one character.

/// The legend of a project's imported map, if a map can be written in it. Otherwise it is empty.
Legend offeredLegendOf(const Project& project);

/// Throws an Error if the dungeon cannot be written in the legend.
void checkLegendSuits(const Dungeon& dungeon, const Legend& legend);
/// What writing it so loses, a line for each loss with its count.
QStringList lostToLegend(const Dungeon& dungeon, const Legend& legend);

/// The legend's value for each kind; 0 for one that it lacks.
std::array<QString, kindCount> valuesByKind(const Legend& legend);
bool isAllNumbers(const Legend& legend);
/// A floor's rows with a character for each cell. Throws an Error if a value is longer.
QStringList rowsInLegend(const Floor& floor, const Legend& legend);

/// The export with each cell's byte replaced by its value, and the legend in those bytes. A
/// character is its code on the PC-8001. Without a legend, the export as it is.
Export inLegendBytes(Export job);

} // namespace meikyu
