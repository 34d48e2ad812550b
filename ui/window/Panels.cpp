#include "ui/window/Panels.h"

#include "ui/panels/BytesPanel.h"
#include "ui/panels/EventsPanel.h"
#include "ui/panels/FloorList.h"
#include "ui/panels/ListPanel.h"
#include "ui/panels/PalettePanel.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/panels/ProblemsPanel.h"
#include "ui/panels/TargetList.h"
#include "ui/views/MapView.h"
#include "ui/views/NoticeBar.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QToolBar>

namespace meikyu {

Panels::Panels(Workspace& workspace, QMainWindow& window)
    : map(new MapView(workspace.document, workspace.toolbox)),
      floors(new ListPanel(new FloorList(workspace.document))),
      preview(new PreviewPanel(workspace.document, workspace.palette)),
      problems(new ProblemsPanel(workspace.document, workspace.analysis)),
      events(new EventsPanel(workspace.document)), targets(new TargetList(workspace.document)),
      exports(new ListPanel(targets)), toolbar(window.addToolBar(Tr::tr("Toolbar")))
{
    Document& document = workspace.document;
    window.setCentralWidget(map);
    new NoticeBar(document, map);
    // The object names are the keys under which Qt saves the layout.
    toolbar->setObjectName("toolbar");
    toolbar->setIconSize({22, 22});
    const auto dock = [&](const char* id, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area) {
        auto* widget = new QDockWidget(title, &window);
        widget->setObjectName(id);
        widget->setWidget(panel);
        window.addDockWidget(area, widget);
        docks << widget;
        return widget;
    };
    const auto tab = [&](const char* id, const QString& title, QWidget* panel) {
        QDockWidget* before = docks.last();
        window.tabifyDockWidget(before, dock(id, title, panel, Qt::RightDockWidgetArea));
        return docks.last();
    };

    dock("palette-panel", Tr::tr("Palette"), new PalettePanel(document, workspace.palette),
         Qt::LeftDockWidgetArea);
    dock("floors-panel", Tr::tr("Floors"), floors, Qt::LeftDockWidgetArea);
    QDockWidget* top = dock("preview-panel", Tr::tr("Preview"), preview, Qt::RightDockWidgetArea);
    QDockWidget* bottom =
        dock("problems-panel", Tr::tr("Problems"), problems, Qt::RightDockWidgetArea);
    tab("bytes-panel", Tr::tr("Bytes"), new BytesPanel(document));
    tab("exports-panel", Tr::tr("Exports"), exports);
    eventsDock = tab("events-panel", Tr::tr("Events"), events);
    bottom->raise();
    window.resizeDocks({top, bottom}, {330, 250}, Qt::Vertical);
    window.resizeDocks({top}, {400}, Qt::Horizontal);
}

void Panels::showEventsIfUsed(const Dungeon& dungeon) const
{
    eventsDock->toggleViewAction()->setVisible(dungeon.options().events);
    eventsDock->setVisible(dungeon.options().events);
}

} // namespace meikyu
