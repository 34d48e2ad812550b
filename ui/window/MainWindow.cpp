#include "ui/window/MainWindow.h"

#include "ui/dialogs/Attempt.h"
#include "ui/panels/CellStatus.h"
#include "ui/panels/FloorList.h"
#include "ui/panels/PalettePanel.h"
#include "ui/views/Icons.h"
#include "ui/views/MapView.h"
#include "ui/views/WireframeView.h"
#include "ui/window/EditMenu.h"
#include "ui/window/FileMenu.h"
#include "ui/window/PaintMenu.h"
#include "ui/window/PartyMenu.h"
#include "ui/window/ViewMenu.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QStatusBar>
#include <QToolBar>

namespace meikyu {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), files_(workspace.document, this),
      map_(new MapView(workspace.document, workspace.toolbox))
{
    setWindowIcon(icon("meikyu"));
    setCentralWidget(map_);
    addPanels();
    addMenusAndToolBar();
    addStatusBar();
    resize(1240, 680);
    map_->setFocus();

    connect(&workspace_.document, &Document::fileChanged, this, &MainWindow::refreshTitle);
    refreshTitle();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    bool mayClose = false;
    attempt(this, [&] { mayClose = files_.confirmDiscard(); });
    event->setAccepted(mayClose);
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
    auto* preview = new WireframeView;
    const auto showParty = [preview, &document] {
        preview->display(document.dungeon(), document.party());
    };
    connect(&document, &Document::changed, preview, showParty);
    connect(&document, &Document::partyMoved, preview, showParty);
    showParty();

    addPanel("palette-panel", Tr::tr("Palette"), new PalettePanel(workspace_.palette),
             Qt::LeftDockWidgetArea);
    addPanel("floors-panel", Tr::tr("Floors"), new FloorList(document), Qt::LeftDockWidgetArea);
    addPanel("preview-panel", Tr::tr("Preview"), preview, Qt::RightDockWidgetArea);
}

void MainWindow::addMenusAndToolBar()
{
    new FileMenu(workspace_, *this, files_);
    new EditMenu(workspace_, *this);
    const auto* paint = new PaintMenu(workspace_, *this);
    new PartyMenu(workspace_, *this);
    new ViewMenu(workspace_, *this, *map_);

    QToolBar* bar = addToolBar(Tr::tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setIconSize({22, 22});
    const auto addGroup = [&](std::initializer_list<const char*> ids) {
        bar->addSeparator();
        for (const char* id : ids)
            bar->addAction(findChild<QAction*>(id));
    };
    addGroup({"new", "open", "save", "export"});
    addGroup({"undo", "redo"});
    bar->addSeparator();
    bar->addActions(paint->toolActions());
    addGroup({"fit"});
    bar->removeAction(bar->actions().constFirst());
}

void MainWindow::addStatusBar()
{
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showHint = [this, hint] { hint->setText(Tr::tr(workspace_.toolbox.chosen().hint)); };
    connect(&workspace_.toolbox, &Toolbox::toolChanged, hint, showHint);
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
