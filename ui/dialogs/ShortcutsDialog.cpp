#include "ui/dialogs/ShortcutsDialog.h"

#include "core/base/Tr.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>

namespace meikyu {
namespace {

void addShortcuts(QTreeWidgetItem* group, const QMenu& menu)
{
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            addShortcuts(group, *action->menu());
        else if (action->isVisible() && !action->shortcut().isEmpty())
            new QTreeWidgetItem(group, {action->iconText().remove(u'…'),
                                        action->shortcut().toString(QKeySequence::NativeText)});
    }
}

void addMouse(QTreeWidget* tree)
{
    auto* group = new QTreeWidgetItem(tree, {Tr::tr("Mouse")});
    for (const QStringList& row : QList<QStringList>{
             {Tr::tr("Pick a brush"), Tr::tr("Right-click")},
             {Tr::tr("Draw a line"), Tr::tr("Shift+drag or Shift+click")},
             {Tr::tr("Place Party"), Tr::tr("Ctrl+click")},
             {Tr::tr("Move the start"), Tr::tr("Drag its green badge")},
             {Tr::tr("Zoom"), Tr::tr("Wheel")},
             {Tr::tr("Pan"), Tr::tr("Middle-drag or Space+drag")},
             {Tr::tr("Paint a wall in the preview"), Tr::tr("Click")},
         })
        new QTreeWidgetItem(group, row);
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Keys and Mouse"));
    auto* tree = new QTreeWidget;
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setAlternatingRowColors(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    addMouse(tree);
    for (const QAction* menu : menus.actions())
        addShortcuts(new QTreeWidgetItem(tree, {menu->iconText()}), *menu->menu());
    tree->expandAll();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tree);
    column->addWidget(buttons);
    resize(560, 600);
}

} // namespace meikyu
