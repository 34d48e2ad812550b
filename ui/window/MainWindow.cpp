#include "ui/window/MainWindow.h"

#include "ui/dialogs/Attempt.h"
#include "ui/panels/CellStatus.h"
#include "ui/views/Icons.h"
#include "ui/views/MapView.h"
#include "ui/window/menus/DungeonMenu.h"
#include "ui/window/menus/EditMenu.h"
#include "ui/window/menus/FileMenu.h"
#include "ui/window/menus/HelpMenu.h"
#include "ui/window/menus/PaintMenu.h"
#include "ui/window/menus/PartyMenu.h"
#include "ui/window/menus/StoryMenu.h"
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
    : workspace_(workspace), files_(workspace, this), panels_(workspace, *this)
{
    setWindowIcon(icon("meikyu"));
    setAcceptDrops(true);

    addMenus();
    addStatusBar();

    panels_.map->setFocus();

    resize(1260, 670);
    defaultLayout_ = saveState();
    restoreGeometry(preferences::windowGeometry.get());
    restoreState(preferences::windowLayout.get());
    panels_.showThoseInUse(workspace_.document.dungeon(), true);
    connect(&workspace_.document, &Document::changed, this,
            [this] { panels_.showThoseInUse(workspace_.document.dungeon(), false); });

    connect(&workspace_.document, &Document::fileChanged, this, &MainWindow::refreshTitle);
    refreshTitle();
}

void MainWindow::resetLayout()
{
    restoreState(defaultLayout_);
    panels_.showThoseInUse(workspace_.document.dungeon(), true);
}

void MainWindow::saveView() const
{
    const Position party = workspace_.document.party();
    const MapViewport& viewport = panels_.map->viewport();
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
        panels_.map->showSpot(view["centre"].toPointF(), zoom);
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

void MainWindow::addMenus()
{
    const QList<CommandMenu*> menus{new FileMenu(workspace_, *this, panels_, files_),
                                    new EditMenu(workspace_, *this, panels_, files_),
                                    new PaintMenu(workspace_, *this, panels_),
                                    new DungeonMenu(workspace_, *this, panels_, files_),
                                    new StoryMenu(workspace_, *this, panels_),
                                    new PartyMenu(workspace_, *this),
                                    new ViewMenu(workspace_, *this, panels_),
                                    new HelpMenu(workspace_, *this)};
    for (const CommandMenu* menu : menus) {
        if (!panels_.toolbar->actions().isEmpty() && !menu->toolbarCommands().isEmpty())
            panels_.toolbar->addSeparator();
        panels_.toolbar->addActions(menu->toolbarCommands());
    }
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

void MainWindow::refreshTitle()
{
    const Document& document = workspace_.document;
    setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*] — Meikyu");
    setWindowFilePath(document.path());
    setWindowModified(document.isModified());
}

} // namespace meikyu
