#pragma once

#include "ui/panels/FloorList.h"

class QToolBar;

namespace meikyu {

/// The list of floors, with buttons and a context menu for the commands that change it.
class FloorsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FloorsPanel(Document& document, QWidget* parent = nullptr);

    void setCommands(const QList<QAction*>& buttons, QAction* onDoubleClick);

private:
    FloorList* list_;
    QToolBar* buttons_;
};

} // namespace meikyu
