#include "ui/window/ViewMenu.h"

#include "ui/views/MapView.h"

namespace meikyu {

ViewMenu::ViewMenu(Workspace& workspace, QMainWindow& window, MapView& map)
    : CommandMenu(Tr::tr("&View"), workspace, window)
{
    addCommand("zoom-in", Tr::tr("Zoom &In"), standardKeys(QKeySequence::ZoomIn, "Ctrl+="),
               [&map] { map.zoom(1); });
    addCommand("zoom-out", Tr::tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut, "Ctrl+-"),
               [&map] { map.zoom(-1); });
    addCommand("fit", Tr::tr("&Fit to Window"), keys("Ctrl+0"), [&map] { map.fit(); });
}

} // namespace meikyu
