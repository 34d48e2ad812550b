#include "ui/window/PaintMenu.h"

namespace meikyu {

PaintMenu::PaintMenu(Workspace& workspace, QMainWindow& window)
    : CommandMenu(Tr::tr("&Paint"), workspace, window), tools_(new QActionGroup(this))
{
    addTools();
}

void PaintMenu::addTools()
{
    Toolbox& toolbox = workspace().toolbox;
    for (const ToolEntry& entry : toolbox.entries()) {
        QAction* action = addCommand(entry.id, Tr::tr(entry.name), {QKeySequence(entry.key)},
                                     [&toolbox, id = entry.id] { toolbox.choose(id); });
        action->setCheckable(true);
        action->setToolTip(QString("%1 (%2)\n%3")
                               .arg(action->text(),
                                    action->shortcut().toString(QKeySequence::NativeText),
                                    Tr::tr(entry.hint)));
        tools_->addAction(action);
    }
    const auto refresh = [this, &toolbox] {
        for (QAction* action : tools_->actions())
            action->setChecked(action->objectName() == toolbox.chosen().id);
    };
    connect(&toolbox, &Toolbox::toolChanged, this, refresh);
    refresh();
}

} // namespace meikyu
