#include "ui/window/MainWindow.h"

#include "ui/dialogs/Attempt.h"
#include "ui/panels/BytesPanel.h"
#include "ui/panels/CellStatus.h"
#include "ui/panels/EventsPanel.h"
#include "ui/panels/FloorsPanel.h"
#include "ui/panels/PalettePanel.h"
#include "ui/panels/PreviewPanel.h"
#include "ui/panels/ProblemsPanel.h"
#include "ui/views/EditOverlays.h"
#include "ui/views/EventOverlay.h"
#include "ui/views/Icons.h"
#include "ui/window/menus/DungeonMenu.h"
#include "ui/window/menus/EditMenu.h"
#include "ui/window/menus/FileMenu.h"
#include "ui/window/menus/HelpMenu.h"
#include "ui/window/menus/PaintMenu.h"
#include "ui/window/menus/PartyMenu.h"
#include "ui/window/menus/ViewMenu.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace meikyu {
namespace {

QString droppedFile(const QMimeData& data)
{
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace, this),
      map_(new MapView(workspace.document, workspace.toolbox))
{
    setWindowIcon(icon("meikyu"));
    setAcceptDrops(true);
    setCentralWidget(map_);
    addPanels();
    addMenus();
    addStatusBar();
    map_->addOverlay(eventOverlay(workspace.document));
    map_->addOverlay(selectionOverlay(workspace.document));
    map_->setFocus();

    resize(1260, 670);
    defaultLayout_ = saveState();
    restoreGeometry(preferences::windowGeometry.get());
    restoreState(preferences::windowLayout.get());
    showEventsPanelIfUsed();
    connect(&workspace_.document, &Document::changed, this,
            [this, toggle = findChild<QDockWidget*>("events-panel")->toggleViewAction()] {
                if (toggle->isVisible() != workspace_.document.dungeon().options().events)
                    showEventsPanelIfUsed();
            });

    connect(&workspace_.document, &Document::fileChanged, this, &MainWindow::refreshTitle);
    refreshTitle();
}

void MainWindow::resetLayout()
{
    restoreState(defaultLayout_);
    showEventsPanelIfUsed();
}

void MainWindow::saveView() const
{
    const Position party = workspace_.document.party();
    const MapViewport& viewport = map_->viewport();
    preferences::windowGeometry.set(saveGeometry());
    preferences::windowLayout.set(saveState());
    preferences::lastFile.set(workspace_.document.path());
    preferences::lastView.set({{"cell", party.point()},
                               {"floor", party.floor},
                               {"facing", directionId(party.facing)},
                               {"centre", viewport.centre()},
                               {"zoom", viewport.isFitted() ? 0 : viewport.cellPixels()}});
}

void MainWindow::restoreView()
{
    Document& document = workspace_.document;
    if (document.path().isEmpty() || document.path() != preferences::lastFile.get())
        return;
    const QVariantMap view = preferences::lastView.get();
    document.moveParty(
        Position::at(view["cell"].toPoint(), view["floor"].toInt(),
                     directionFromId(view["facing"].toString()).value_or(Direction::North)));
    if (const int zoom = view["zoom"].toInt(); zoom > 0)
        map_->showSpot(view["centre"].toPointF(), zoom);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    bool mayClose = false;
    attempt(this, [&] { mayClose = files_.confirmDiscard(); });
    event->setAccepted(mayClose);
    if (mayClose)
        saveView();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program dropped from is not kept waiting on a dialog.
    QTimer::singleShot(
        0, this, [this, path = droppedFile(*event->mimeData()), text = event->mimeData()->text()] {
            attempt(this,
                    [&] { path.isEmpty() ? files_.import({text.toUtf8()}) : files_.open(path); });
        });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addPanels()
{
    Document& document = workspace_.document;
    addPanel("palette-panel", Tr::tr("Palette"), new PalettePanel(document, workspace_.palette),
             Qt::LeftDockWidgetArea);
    addPanel("floors-panel", Tr::tr("Floors"), new FloorsPanel(document), Qt::LeftDockWidgetArea);
    QDockWidget* preview =
        addPanel("preview-panel", Tr::tr("Preview"), new PreviewPanel(document, workspace_.palette),
                 Qt::RightDockWidgetArea);
    QDockWidget* bytes =
        addPanel("bytes-panel", Tr::tr("Bytes"), new BytesPanel(document), Qt::RightDockWidgetArea);
    QDockWidget* problems =
        addPanel("problems-panel", Tr::tr("Problems"),
                 new ProblemsPanel(document, workspace_.analysis), Qt::RightDockWidgetArea);
    tabifyDockWidget(problems, bytes);
    tabifyDockWidget(bytes, addPanel("events-panel", Tr::tr("Events"), new EventsPanel(document),
                                     Qt::RightDockWidgetArea));
    problems->raise();
    resizeDocks({preview, problems}, {330, 250}, Qt::Vertical);
    resizeDocks({preview}, {400}, Qt::Horizontal);

    QToolBar* bar = addToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setIconSize({22, 22});
}

void MainWindow::addMenus()
{
    new FileMenu(workspace_, *this, files_);
    new EditMenu(workspace_, *this, files_);
    auto* paint = new PaintMenu(workspace_, *this);
    connect(findChild<EventsPanel*>(), &EventsPanel::editRequested, paint, &PaintMenu::editEvent);
    new DungeonMenu(workspace_, *this, files_);
    new PartyMenu(workspace_, *this);
    new ViewMenu(workspace_, *this, *map_);
    new HelpMenu(workspace_, *this);

    auto* bar = findChild<QToolBar*>("toolbar");
    for (const QList<QAction*>& group :
         {commands({"new", "open", "save", "export"}), commands({"undo", "redo"}),
          paint->toolActions(), commands({"flip-horizontal", "flip-vertical", "rotate-right"}),
          commands({"dig", "fit", "machine-mode"}), commands({"generate", "play"})}) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        bar->addActions(group);
    }
    findChild<FloorsPanel*>()->setCommands(
        commands({"add-floor", "duplicate-floor", "raise-floor", "lower-floor", "delete-floor"}),
        findChild<QAction*>("rename-floor"));
}

void MainWindow::showEventsPanelIfUsed()
{
    auto* dock = findChild<QDockWidget*>("events-panel");
    const bool used = workspace_.document.dungeon().options().events;
    dock->toggleViewAction()->setVisible(used);
    dock->setVisible(used);
}

void MainWindow::addStatusBar()
{
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showHint = [this, hint] { hint->setText(Tr::tr(workspace_.toolbox.inHand().hint)); };
    connect(&workspace_.toolbox, &Toolbox::toolChanged, hint, showHint);
    connect(&workspace_.toolbox, &Toolbox::toolChanged, statusBar(), &QStatusBar::clearMessage);
    showHint();
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(new CellStatus(workspace_.document, workspace_.toolbox));
}

QList<QAction*> MainWindow::commands(std::initializer_list<const char*> ids) const
{
    QList<QAction*> found;
    for (const char* id : ids)
        found << findChild<QAction*>(id);
    return found;
}

void MainWindow::refreshTitle()
{
    const Document& document = workspace_.document;
    setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*] — Meikyu");
    setWindowFilePath(document.path());
    setWindowModified(document.isModified());
}

} // namespace meikyu
