#pragma once

#include "ui/story/ScriptEditor.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QScrollArea;
class QShowEvent;

namespace meikyu {

/// The script of the chosen cell, or of one of its edges.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    ScriptPanel(Document& document, Toolbox& toolbox);

    /// Selects the first text of the script, if it has one, ready to be typed over.
    void focusFirstText();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// All that the rows are made from.
    struct Subject {
        Spot spot;
        StoryEvent event;
        Story story;
        bool hasThinWalls = false;

        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void refreshSides();

    Document& document_;
    ScriptEditor editor_;
    QLabel* title_;
    QButtonGroup* sides_;
    QScrollArea* scroller_;
    std::optional<Subject> shown_;
};

} // namespace meikyu
