#pragma once

#include "ui/document/Analysis.h"
#include "ui/document/Document.h"
#include "ui/tools/Toolbox.h"
#include "ui/views/MapLayers.h"

namespace meikyu {

/// What the user is working on and with. Every part of the window shares one, and it outlives the
/// window.
struct Workspace {
    Document document;
    Analysis analysis{document};
    Palette palette;
    Toolbox toolbox{document, palette};

    bool digging = false; ///< A step forward clears the wall ahead.
    MapLayers layers;
    bool usesCursor = false; ///< The arrow keys move the cell cursor, and not the party.
    QString importFolder;    ///< Where to suggest saving a document that has no file yet.
};

} // namespace meikyu
