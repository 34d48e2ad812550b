#pragma once

#include "ui/document/Analysis.h"
#include "ui/document/Document.h"
#include "ui/tools/Toolbox.h"

namespace meikyu {

/// What the user is working on and with. Every part of the window shares one.
struct Workspace {
    Document document;
    Analysis analysis{document};
    Palette palette;
    Toolbox toolbox{document, palette};
};

} // namespace meikyu
