#pragma once

#include "ui/story/ScriptEditor.h"

#include <QBoxLayout>
#include <QWidget>

class QMenu;
class QPaintEvent;

namespace meikyu {

/// An event as an indented list: a row for each command, with its fields and a menu.
class ScriptRows : public QWidget {
public:
    ScriptRows(const StoryEvent& event, Spot spot, ScriptEditor& editor);

protected:
    /// Draws a line down the side of each branch.
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* addRow(int depth, const QList<QWidget*>& widgets, const QList<QWidget*>& buttons);
    void addSection(const char* id, const QString& title, const Script& script,
                    const ScriptFinder& find);
    void addScript(const Script& script, const ScriptFinder& find, int depth);
    void addBranches(const Command& command, const CommandFinder& find, int depth);
    void addBecomes(const std::optional<Becomes>& becomes, Spot spot);

    QWidget* makeAddButton(const ScriptFinder& script, int index);
    QWidget* makeMenuButton(const ScriptFinder& script, int index, int count);
    void addVerbs(QMenu& menu, const ScriptFinder& script, int index);

    ScriptEditor& editor_;
    QVBoxLayout* rows_;
    QList<std::pair<QWidget*, int>> depths_; ///< Each row, and how far it is indented.
};

} // namespace meikyu
