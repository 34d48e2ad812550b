#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// What a file turns out to hold.
struct Contents {
    bool isProject = false;
    const Format* format = nullptr; ///< Null for a project or a picture.
    Sections sections;
};

/// Reads the input in the format that its options name, or else in the one that it shows. Throws an
/// Error if there is no such format, or if the file is of a sort that holds no map.
Contents contentsOf(const Input& input);
/// The same format, without reading on.
const Format* formatOf(const Input& input);

/// Reads a project, or makes one of a map. Throws an Error placed in the input's file.
Imported readDungeon(const Input& input);
/// The same, for contents that are at hand.
Imported readDungeon(const Input& input, const Contents& contents);

} // namespace meikyu
