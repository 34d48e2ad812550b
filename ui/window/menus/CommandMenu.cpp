#include "ui/window/menus/CommandMenu.h"

#include "ui/dialogs/Attempt.h"
#include "ui/views/Icons.h"

#include <QAction>
#include <QActionGroup>
#include <QFile>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStatusBar>

namespace meikyu {

CommandMenu::CommandMenu(const QString& title, Workspace& workspace, QMainWindow& window)
    : QMenu(title, &window), workspace_(workspace), window_(window)
{
    window.menuBar()->addMenu(this);
    menuAction()->setIconText(withoutAccessKey(title));
}

CommandMenu::Keys CommandMenu::standardKeys(QKeySequence::StandardKey standard, const char* usual)
{
    Keys all = QKeySequence::keyBindings(standard);
    all.removeAll(QKeySequence(usual));
    return keys(usual) + all;
}

QString CommandMenu::withoutAccessKey(QString text)
{
    static const QRegularExpression accessKey(R"(\(&\w\)|&)");
    return text.remove(accessKey);
}

QAction* CommandMenu::addCommand(const QString& id, const QString& text, const Keys& shortcuts,
                                 std::function<void()> run, QMenu* menu)
{
    QAction* action = (menu != nullptr ? menu : this)->addAction(text);
    action->setObjectName(id);
    action->setShortcuts(shortcuts);
    action->setIconText(withoutAccessKey(text));
    action->setToolTip(withoutAccessKey(text));
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(meikyu::icon(id));
    connect(action, &QAction::triggered, this,
            [this, run = std::move(run)] { attempt(&window_, run); });
    return action;
}

QAction* CommandMenu::addSwitch(const QString& id, const QString& text, const Keys& shortcuts,
                                const std::function<void(bool)>& set, QMenu* menu)
{
    QAction* action = addCommand(id, text, shortcuts, [] {}, menu);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, set);
    return action;
}

QActionGroup* CommandMenu::makeAlternatives(const QList<QAction*>& switches)
{
    auto* group = new QActionGroup(this);
    for (QAction* action : switches)
        group->addAction(action);
    return group;
}

void CommandMenu::enableWhile(QAction* action, const std::function<bool()>& condition)
{
    document().watch(action, [action, condition] { action->setEnabled(condition()); });
}

QAction* CommandMenu::onToolbar(QAction* action)
{
    toolbarCommands_ << action;
    return action;
}

void CommandMenu::tell(const QString& message)
{
    window_.statusBar()->showMessage(message, 8000);
}

} // namespace meikyu
