#include "ui/window/Panels.h"

#include "ui/panels/BytesPanel.h"
#include "ui/panels/EventsPanel.h"
#include "ui/panels/FloorList.h"
#include "ui/panels/HistoryList.h"
#include "ui/panels/ListPanel.h"
#include "ui/panels/PalettePanel.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/panels/ProblemsPanel.h"
#include "ui/panels/StampList.h"
#include "ui/panels/TargetList.h"
#include "ui/story/ScriptPanel.h"
#include "ui/story/StoryPanel.h"
#include "ui/story/WalkthroughPanel.h"
#include "ui/views/AnalysisOverlays.h"
#include "ui/views/EditOverlays.h"
#include "ui/views/EventOverlay.h"
#include "ui/views/MapView.h"
#include "ui/views/NoticeBar.h"
#include "ui/views/Scroller.h"
#include "ui/views/StoryOverlay.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScreen>
#include <QSizePolicy>
#include <QTimer>
#include <QToolBar>

namespace meikyu {

namespace {

MapView* makeMap(Workspace& workspace)
{
    using enum MapView::Depth;
    Document& document = workspace.document;
    auto* map = new MapView(document, workspace.toolbox, workspace.layers);
    map->addOverlay(UnderWalls, neighbourOverlay(document, workspace.layers));
    map->addOverlay(UnderWalls, analysisShading(document, workspace.analysis, workspace.layers));
    map->addOverlay(UnderWalls, selectionOverlay(document));
    map->addOverlay(OverWalls, eventOverlay(document, workspace.layers));
    map->addOverlay(OverWalls, storyOverlay(document, workspace.layers));
    map->addOverlay(OverWalls, analysisLabels(document, workspace.analysis, workspace.layers));
    QObject::connect(&workspace.analysis, &Analysis::updated, map, qOverload<>(&QWidget::update));
    // Whoever chooses a tool or a brush is done with any search field.
    QObject::connect(&workspace.toolbox, &Toolbox::toolChanged, map,
                     qOverload<>(&QWidget::setFocus));
    QObject::connect(&workspace.palette, &Palette::changed, map, qOverload<>(&QWidget::setFocus));
    new NoticeBar(document, map);
    return map;
}

} // namespace

Panels::Panels(Workspace& workspace, QMainWindow& window)
    : map(makeMap(workspace)), floors(new ListPanel(new FloorList(workspace.document))),
      preview(new PreviewPanel(workspace.document, workspace.palette, workspace.toolbox)),
      problems(new ProblemsPanel(workspace.document, workspace.analysis)),
      events(new EventsPanel(workspace.document)), targets(new TargetList(workspace.document)),
      exports(new ListPanel(targets)), stamps(new StampList), stampsPanel(new ListPanel(stamps)),
      story(new StoryPanel(workspace.document)),
      script(new ScriptPanel(workspace.document, workspace.toolbox)),
      walkthrough(new WalkthroughPanel(workspace.document, workspace.analysis)),
      toolbar(window.addToolBar(Tr::tr("Toolbar")))
{
    Document& document = workspace.document;
    window.setCentralWidget(map);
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
        window.tabifyDockWidget(before, dock(id, title, panel, window.dockWidgetArea(before)));
        return docks.last();
    };

    auto* palette = new Scroller(new PalettePanel(document, workspace.palette));
    palette->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    QDockWidget* paletteDock =
        dock("palette-panel", Tr::tr("Palette"), palette, Qt::LeftDockWidgetArea);
    storyDock = tab("story-panel", Tr::tr("Story"), new Scroller(story));
    paletteDock->raise();
    QDockWidget* floorsDock =
        dock("floors-panel", Tr::tr("Floors"), floors, Qt::LeftDockWidgetArea);
    tab("stamps-panel", Tr::tr("Stamps"), stampsPanel);
    tab("history-panel", Tr::tr("History"), new HistoryList(document));

    floorsDock->raise();
    // The palette takes no more than it needs, so asking for most of the height gives it just that.
    const auto fitPalette = [=, &window] {
        window.resizeDocks({paletteDock, floorsDock}, {500, 100}, Qt::Vertical);
    };
    fitPalette();
    // The story's panel, or another language's font, may have left it too little.
    QObject::connect(&window, &QMainWindow::tabifiedDockWidgetActivated, palette,
                     [=](const QDockWidget* raised) {
                         if (raised == paletteDock)
                             fitPalette();
                     });
    window.resizeDocks({floorsDock}, {palette->minimumSizeHint().width()}, Qt::Horizontal);
    QDockWidget* previewDock =
        dock("preview-panel", Tr::tr("Preview"), preview, Qt::RightDockWidgetArea);
    QDockWidget* problemsDock =
        dock("problems-panel", Tr::tr("Problems"), problems, Qt::RightDockWidgetArea);
    walkthroughDock = tab("walkthrough-panel", Tr::tr("Path"), walkthrough);
    map->addOverlay(MapView::Depth::OverWalls, walkthrough->overlay(workspace.layers));
    QObject::connect(walkthrough, &WalkthroughPanel::overlayChanged, map,
                     qOverload<>(&QWidget::update));
    QObject::connect(walkthroughDock, &QDockWidget::visibilityChanged, map,
                     qOverload<>(&QWidget::update));
    QObject::connect(problems, &ProblemsPanel::pathRequested, walkthroughDock,
                     [this] { raiseWalkthrough(); });
    tab("bytes-panel", Tr::tr("Bytes"), new BytesPanel(document));
    tab("exports-panel", Tr::tr("Exports"), exports);
    eventsDock = tab("events-panel", Tr::tr("Events"), events);
    scriptDock = dock("script-panel", Tr::tr("Script"), script, Qt::RightDockWidgetArea);
    window.tabifyDockWidget(previewDock, scriptDock);
    previewDock->raise();
    problemsDock->raise();
    window.resizeDocks({previewDock, problemsDock}, {330, 250}, Qt::Vertical);
    window.resizeDocks({previewDock},
                       {std::min(400, window.screen()->availableSize().width() * 2 / 7)},
                       Qt::Horizontal);
}

void Panels::showThoseInUse(const Dungeon& dungeon, bool afresh) const
{
    const bool hasStory = dungeon.story().has_value();
    for (const auto& [dock, isUsed] : {std::pair(eventsDock, dungeon.options().events),
                                       {storyDock, hasStory},
                                       {scriptDock, hasStory},
                                       {walkthroughDock, hasStory}}) {
        // Its item in the View menu shows whether it was in use before.
        if (!afresh && dock->toggleViewAction()->isVisible() == isUsed)
            continue;
        dock->toggleViewAction()->setVisible(isUsed);
        dock->setVisible(isUsed);
        // Raising a tab works only once the window has laid it out.
        if (dock == storyDock && isUsed)
            QTimer::singleShot(0, dock, &QWidget::raise);
    }
}

void Panels::raiseScript() const
{
    scriptDock->show();
    scriptDock->raise();
    // A script needs more height than the preview whose place it shares.
    auto* window = qobject_cast<QMainWindow*>(scriptDock->parentWidget());
    if (const int wanted = window->height() * 3 / 5; scriptDock->height() < wanted)
        window->resizeDocks({scriptDock}, {wanted}, Qt::Vertical);
}

void Panels::raiseWalkthrough() const
{
    walkthroughDock->show();
    walkthroughDock->raise();
}

} // namespace meikyu
