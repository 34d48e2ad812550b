#include "ui/panels/ListPanel.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QToolBar>

namespace meikyu {

ListPanel::ListPanel(QAbstractItemView* list, QWidget* parent)
    : QWidget(parent), list_(list), buttons_(new QToolBar)
{
    buttons_->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(buttons_);
}

void ListPanel::setCommands(const QList<QAction*>& buttons, QAction* onDoubleClick)
{
    buttons_->addActions(buttons);
    if (onDoubleClick != nullptr) {
        list_->addAction(onDoubleClick);
        connect(list_, &QAbstractItemView::doubleClicked, onDoubleClick, &QAction::trigger);
    }
    list_->addActions(buttons);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace meikyu
