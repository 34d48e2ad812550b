#include "ui/story/ScriptPanel.h"

#include "ui/story/MachineTextView.h"
#include "ui/story/ScriptRows.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QFont>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>
#include <QSizePolicy>
#include <QToolButton>

namespace meikyu {
namespace {

constexpr int previewRows = 3;
/// The id of the button for the cell itself. Those for its edges are their Directions.
constexpr int wholeCell = 4;

std::optional<Direction> sideOfButton(int id)
{
    return id == wholeCell ? std::nullopt : std::optional(Direction(id));
}

} // namespace

ScriptPanel::ScriptPanel(Document& document, Toolbox& toolbox)
    : document_(document), editor_(document, toolbox, this), title_(new QLabel),
      sides_(new QButtonGroup(this)), scroller_(new QScrollArea)
{
    auto* header = new QHBoxLayout;
    header->setSpacing(2);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header->addWidget(title_, 1);
    const QStringList texts{Tr::tr("N"), Tr::tr("E"), Tr::tr("S"), Tr::tr("W"), Tr::tr("Cell")};
    for (const int id : {wholeCell, 0, 1, 2, 3}) {
        auto* button = new QToolButton;
        button->setText(texts[id]);
        button->setObjectName("side-" + QString::number(id));
        button->setToolTip(id == wholeCell ? Tr::tr("The script of the cell")
                                           : Tr::tr("The script of this edge of the cell"));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        sides_->addButton(button, id);
        header->addWidget(button);
    }
    scroller_->setWidgetResizable(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(scroller_, 1);
    column->addWidget(new MachineTextView(previewRows, this));

    connect(sides_, &QButtonGroup::idClicked, this, [this](int id) {
        document_.chooseCell(document_.chosenCell().point(), sideOfButton(id));
    });
    connect(&document_, &Document::cellChosen, this, &ScriptPanel::refresh);
    connect(&document_, &Document::changed, this, &ScriptPanel::refresh);
}

void ScriptPanel::focusFirstText()
{
    for (QWidget* next = scroller_->nextInFocusChain(); next != scroller_;
         next = next->nextInFocusChain()) {
        if (auto* field = qobject_cast<GameTextEdit*>(next);
            field != nullptr && scroller_->isAncestorOf(field)) {
            field->setFocus();
            field->selectAll();
            return;
        }
    }
}

void ScriptPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ScriptPanel::refresh()
{
    const Dungeon& dungeon = document_.dungeon();
    if (!isVisible() || !dungeon.story())
        return;
    refreshSides();
    const Spot spot = document_.chosenSpot();
    const Subject subject{spot, dungeon.storyEvent(spot), *dungeon.story(),
                          dungeon.options().thinWalls};
    const std::optional<Subject> before = std::exchange(shown_, subject);
    if (before == subject || editor_.isTyping())
        return;

    const int scrolled =
        before && before->spot == spot ? scroller_->verticalScrollBar()->value() : 0;
    // One of the old rows may be what asked for this change, so they go later.
    if (QWidget* old = scroller_->takeWidget()) {
        old->hide();
        old->deleteLater();
    }
    scroller_->setWidget(new ScriptRows(subject.event, spot, editor_));
    scroller_->verticalScrollBar()->setValue(scrolled);
}

void ScriptPanel::refreshSides()
{
    const Position cell = document_.chosenCell();
    title_->setText(document_.coordinates().labelOf(cell) + "  "
                    + kindName(document_.dungeon().kind(document_.chosenSpot())));
    for (QAbstractButton* button : sides_->buttons()) {
        const std::optional<Direction> side = sideOfButton(sides_->id(button));
        const bool hasEvent =
            !document_.dungeon().storyEvent(document_.dungeon().spotAt(cell, side)).isEmpty();
        QFont font = button->font();
        font.setBold(hasEvent);
        font.setUnderline(hasEvent);
        button->setFont(font);
        button->setChecked(side == document_.chosenSide());
    }
}

} // namespace meikyu
