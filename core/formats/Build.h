#pragma once

#include "core/formats/Format.h"
#include "core/formats/Overwrite.h"

// Writing all of a project's targets. Every output is made before any file is touched, so a target
// that is refused leaves all the files as they were.

namespace meikyu {

/// A target with its bytes.
struct Product {
    Target target;
    Output output;
};

struct Build {
    QList<Product> products;
    QStringList notes; ///< One for each target that was passed over.
};

/// Makes each target that can be written. Throws an Error, placed in the target's file.
Build makeBuild(const Project& project, const QString& projectPath, const Progress& progress = {});

/// Writes the file, and any folders that it needs, and keeps a receipt. Throws an Error.
void deliver(const Product& product, const Home& home);

} // namespace meikyu
