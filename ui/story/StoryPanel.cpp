#include "ui/story/StoryPanel.h"

#include "ui/story/GameGauge.h"

#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QSizePolicy>
#include <QToolButton>

namespace meikyu {
namespace {

constexpr int columns = 6;
constexpr int iconSize = 24;

} // namespace

StoryPanel::StoryPanel(const Document& document) : grid_(new QGridLayout)
{
    grid_->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 4, 4);
    column->addLayout(grid_);
    column->addWidget(new GameGauge(document));
    column->addStretch();
}

void StoryPanel::setCommands(const QList<QAction*>& tools, const QList<QAction*>& others)
{
    const auto buttonFor = [](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return button;
    };
    for (int index = 0; index < tools.size(); ++index) {
        QToolButton* button = buttonFor(tools[index]);
        button->setIconSize({iconSize, iconSize});
        grid_->addWidget(button, index / columns, index % columns);
    }
    for (QAction* action : others) {
        QToolButton* button = buttonFor(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        grid_->addWidget(button, grid_->rowCount(), 0, 1, columns);
    }
}

} // namespace meikyu
