#include "ui/panels/FloorsPanel.h"

#include <QBoxLayout>
#include <QToolBar>

namespace meikyu {

FloorsPanel::FloorsPanel(Document& document, QWidget* parent)
    : QWidget(parent), list_(new FloorList(document)), buttons_(new QToolBar)
{
    buttons_->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(buttons_);
}

void FloorsPanel::setCommands(const QList<QAction*>& buttons, QAction* onDoubleClick)
{
    buttons_->addActions(buttons);
    list_->addAction(onDoubleClick);
    list_->addActions(buttons);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(list_, &QListWidget::doubleClicked, onDoubleClick, &QAction::trigger);
}

} // namespace meikyu
