#include "ui/story/StoryDialog.h"

#include "ui/dialogs/Attempt.h"
#include "ui/story/MachineTextView.h"
#include "ui/story/StoryPages.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFrame>
#include <QScrollArea>
#include <QShortcut>
#include <QTabWidget>

namespace meikyu {

StoryDialog::StoryDialog(Dungeon dungeon, QWidget* parent)
    : QDialog(parent), original_(dungeon), dungeon_(std::move(dungeon)), tabs_(new QTabWidget)
{
    setWindowTitle(Tr::tr("Story"));
    const QList<std::pair<QString, QWidget* (*)(Dungeon&)>> pages{
        {Tr::tr("Game"), makeGamePage},
        {Tr::tr("Heroes"), makeHeroesPage},
        {Tr::tr("Items"), makeItemsPage},
        {Tr::tr("Monsters"), makeMonstersPage},
        {Tr::tr("Floors' Monsters"), makeZonesPage},
        {Tr::tr("Flags"), makeFlagsPage},
        {Tr::tr("Words"), makeWordsPage}};
    for (const auto& page : pages)
        tabs_->addTab(new QScrollArea, page.first);
    // A page is made afresh each time that it is shown, since the others may have changed its rows.
    const auto showPage = [this, pages](int index) {
        auto* holder = qobject_cast<QScrollArea*>(tabs_->widget(index));
        holder->setFrameShape(QFrame::NoFrame);
        holder->setWidgetResizable(true);
        holder->setWidget(pages[index].second(dungeon_));
        holder->setFocusProxy(holder->widget());
    };
    connect(tabs_, &QTabWidget::currentChanged, this, showPage);
    showPage(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(new MachineTextView(engine::MessageRows, this), 1);
    footer->addWidget(buttons, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs_, 1);
    // A table would take these keys for Tab.
    for (const auto& [key, step] :
         {std::pair(QKeySequence::NextChild, 1), {QKeySequence::PreviousChild, -1}})
        new QShortcut(key, this, [this, by = step] {
            tabs_->setCurrentIndex((tabs_->currentIndex() + by + tabs_->count()) % tabs_->count());
        });
    column->addLayout(footer);
    resize(1000, 580);
    tabs_->currentWidget()->setFocus();
}

// The pages refer to the dungeon, so they must go first.
StoryDialog::~StoryDialog()
{
    tabs_->disconnect(this);
    delete tabs_;
}

void StoryDialog::reject()
{
    if (dungeon_ == original_
        || confirm(this, Tr::tr("Throw away the changes to the story?"), Tr::tr("&Discard")))
        QDialog::reject();
}

} // namespace meikyu
