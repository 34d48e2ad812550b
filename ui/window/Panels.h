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
class ScriptPanel;
class StampList;
class StoryPanel;
class TargetList;
class WalkthroughPanel;

/// The parts of the main window that commands act on. The window owns them.
struct Panels {
    /// Makes the map and the panels, and docks them in `window`.
    Panels(Workspace& workspace, QMainWindow& window);

    /// Shows the panels for events and for a story only while the dungeon has those. Unless
    /// `afresh`, one that the user has closed stays so.
    void showThoseInUse(const Dungeon& dungeon, bool afresh) const;
    void raiseScript() const;
    void raiseWalkthrough() const;

    MapView* map;
    ListPanel* floors;
    PreviewPanel* preview;
    ProblemsPanel* problems;
    EventsPanel* events;
    TargetList* targets;
    ListPanel* exports;
    StampList* stamps;
    ListPanel* stampsPanel;
    StoryPanel* story;
    ScriptPanel* script;
    WalkthroughPanel* walkthrough;
    QToolBar* toolbar;
    QList<QDockWidget*> docks;
    QDockWidget* eventsDock = nullptr;
    QDockWidget* storyDock = nullptr;
    QDockWidget* scriptDock = nullptr;
    QDockWidget* walkthroughDock = nullptr;
};

} // namespace meikyu
