#pragma once

#include "ui/window/Workspace.h"

class QDockWidget;
class QMainWindow;
class QToolBar;

namespace meikyu {

class EventsPanel;
class ListPanel;
class MapView;
class PreviewPanel;
class ProblemsPanel;
class StampList;
class TargetList;

/// The parts of the main window that commands act on. The window owns them.
struct Panels {
    /// Makes the map and the panels, and docks them in `window`.
    Panels(Workspace& workspace, QMainWindow& window);

    /// Shows the Events panel only for a dungeon that has events.
    void showEventsIfUsed(const Dungeon& dungeon) const;

    MapView* map;
    ListPanel* floors;
    PreviewPanel* preview;
    ProblemsPanel* problems;
    EventsPanel* events;
    TargetList* targets;
    ListPanel* exports;
    StampList* stamps;
    ListPanel* stampsPanel;
    QToolBar* toolbar;
    QList<QDockWidget*> docks;
    QDockWidget* eventsDock = nullptr;
};

} // namespace meikyu
