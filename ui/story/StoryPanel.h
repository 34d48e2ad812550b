#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QAction;
class QGridLayout;

namespace meikyu {

/// Buttons for the story's commands, over the gauge.
class StoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit StoryPanel(const Document& document);

    /// The first are shown as icons in a grid, and the second with their names.
    void setCommands(const QList<QAction*>& tools, const QList<QAction*>& others);

private:
    QGridLayout* grid_;
};

} // namespace meikyu
