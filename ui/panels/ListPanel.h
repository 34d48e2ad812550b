#pragma once

#include <QList>
#include <QWidget>

class QAbstractItemView;
class QAction;
class QToolBar;

namespace meikyu {

/// A list with buttons beneath it and a context menu, for the commands that change it.
class ListPanel : public QWidget {
    Q_OBJECT

public:
    explicit ListPanel(QAbstractItemView* list, QWidget* parent = nullptr);

    void setCommands(const QList<QAction*>& buttons, QAction* onDoubleClick = nullptr);

private:
    QAbstractItemView* list_;
    QToolBar* buttons_;
};

} // namespace meikyu
