#pragma once

#include "ui/window/Workspace.h"

#include <QMainWindow>
#include <QMenu>

class QAction;

namespace meikyu {

/// A menu of the main window. Its commands report their own errors.
class CommandMenu : public QMenu {
    Q_OBJECT

public:
    /// Adds itself to the window's menu bar.
    CommandMenu(const QString& title, Workspace& workspace, QMainWindow& window);

    /// Those of its commands that also have a button on the toolbar.
    const QList<QAction*>& toolbarCommands() const { return toolbarCommands_; }

protected:
    using Keys = QList<QKeySequence>;

    /// The platform's keys for a standard command, and `usual` as well.
    static Keys standardKeys(QKeySequence::StandardKey standard, const char* usual);
    static Keys keys(const char* key) { return {QKeySequence(key)}; }
    /// A menu's text as buttons, tips and lists show it. In Japanese the access key is a letter in
    /// brackets, which Qt would keep.
    static QString withoutAccessKey(QString text);

    /// Adds a command to `menu`, or to this one. `id` is the action's object name, and names its
    /// icon if there is one.
    QAction* addCommand(const QString& id, const QString& text, const Keys& shortcuts,
                        std::function<void()> run, QMenu* menu = nullptr);
    /// Adds a command that is on or off.
    QAction* addSwitch(const QString& id, const QString& text, const Keys& shortcuts,
                       const std::function<void(bool)>& set, QMenu* menu = nullptr);

    QAction* onToolbar(QAction* action);
    /// Lets only one of the switches be on at a time.
    QActionGroup* makeAlternatives(const QList<QAction*>& switches);
    /// Keeps a command enabled only while `condition` holds of the document.
    void enableWhile(QAction* action, const std::function<bool()>& condition);

    /// Shows a passing message in the status bar.
    void tell(const QString& message);

    Workspace& workspace() const { return workspace_; }
    Document& document() const { return workspace_.document; }
    QMainWindow* mainWindow() const { return &window_; }

private:
    Workspace& workspace_;
    QMainWindow& window_;
    QList<QAction*> toolbarCommands_;
};

} // namespace meikyu
