#pragma once

#include "ui/document/Analysis.h"
#include "ui/document/Document.h"
#include "ui/tools/Toolbox.h"

namespace meikyu {

/// What the user is working on and with. Every part of the window shares one, and it outlives the
/// window.
struct Workspace {
    Document document;
    Analysis analysis{document};
    Palette palette;
    Toolbox toolbox{document, palette};

    bool digging = false;   ///< A step forward clears the wall ahead.
    int neighbourShown = 0; ///< -1 lays the floor above over this one, and 1 the floor below.
    QString importFolder;   ///< Where to suggest saving a document that has no file yet.
};

} // namespace meikyu
