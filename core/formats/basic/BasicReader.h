#pragma once

#include "core/formats/Sections.h"

namespace meikyu {

/// The runs of DATA in a listing that could be maps: symbol rows with or without colour rows, or
/// bytes in decimal or hex. Nothing in the listing is run.
Sections listingSections(const QString& listing, const ReadOptions& options);
Sections basicSections(const Input& input);

} // namespace meikyu
