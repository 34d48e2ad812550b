#include "core/base/Error.h"
#include "core/game/Bestiary.h"
#include "core/game/Engine.h"
#include "core/model/story/Uses.h"
#include "ui/dialogs/Attempt.h"
#include "ui/story/DotEditor.h"
#include "ui/story/StoryPages.h"
#include "ui/story/TablePage.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QImage>
#include <QImageReader>
#include <QLayout>
#include <QMenu>
#include <QPushButton>

namespace meikyu {
namespace {

using Column = FieldTable::Column;

QList<Column> columnsOf(Story& story)
{
    const auto monster = [&](int row) -> Monster& { return story.monsters[row]; };
    QStringList colours;
    for (int colour = 0; colour < colourCount; ++colour)
        colours << colourName(Colour(colour));
    const Column level{Tr::tr("Level"),
                       Column::Type::Number,
                       [=, &story](int row) { return levelOf(monster(row), story); },
                       [=, &story](int row, const QVariant& value) {
                           setLevel(monster(row), value.toInt(), story);
                       },
                       1,
                       engine::TopLevel};
    const Column colour{
        .title = Tr::tr("Colour"),
        .type = Column::Type::Choice,
        .get = [=](int row) { return int(monster(row).colour); },
        .set = [=](int row, const QVariant& value) { monster(row).colour = Colour(value.toInt()); },
        .choices = colours};
    return QList{FieldTable::gameText(Tr::tr("Name"), engine::NameWidth,
                                      [=](int row) -> QString& { return monster(row).name; }),
                 level}
         + TablePage::columnsOfFigures(maxAmount,
                                       [=](int row) -> Figures& { return monster(row).figures; })
         + QList{FieldTable::number(Tr::tr("Gold"), 0, maxAmount,
                                    [=](int row) -> int& { return monster(row).gold; }),
                 FieldTable::number(Tr::tr("Exp."), 0, maxAmount,
                                    [=](int row) -> int& { return monster(row).experience; }),
                 colour};
}

DotPicture readPicture(const QString& path)
{
    QImageReader reader(path);
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(reader.errorString()).inFile(path);
    return dotsOf(image);
}

/// The editor of the chosen monster's picture, and its buttons.
QLayout* makePictureBox(Story& story, FieldTable* table)
{
    auto* dots = new DotEditor;
    auto* mirrored = new QCheckBox(Tr::tr("Mirror"));
    mirrored->setToolTip(Tr::tr("A picture that is the same on both sides takes half the memory."));
    auto* load = new QPushButton(Tr::tr("Load a PNG…"));
    load->setObjectName("load-picture");
    load->setAutoDefault(false);

    const auto show = [=, &story] {
        const Monster monster = story.monsters.value(table->currentRow());
        for (QWidget* widget : QList<QWidget*>{dots, load})
            widget->setEnabled(table->currentRow() >= 0);
        dots->display(monster.picture, monster.colour);
    };
    const auto keep = [=, &story] {
        story.monsters[table->currentRow()].picture = dots->picture();
    };
    QObject::connect(table, &FieldTable::rowChosen, dots, show);
    QObject::connect(table, &FieldTable::edited, dots, show);
    QObject::connect(dots, &DotEditor::edited, dots, keep);
    QObject::connect(mirrored, &QCheckBox::toggled, dots, &DotEditor::setMirrored);
    QObject::connect(load, &QPushButton::clicked, dots, [=, &story] {
        const QString path = QFileDialog::getOpenFileName(
            dots, Tr::tr("Picture"), {}, Tr::tr("Pictures") + " (*.png *.bmp *.gif *.jpg)");
        if (!path.isEmpty() && attempt(dots, [&] {
                dots->display(readPicture(path), story.monsters[table->currentRow()].colour);
            }))
            keep();
    });
    show();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(mirrored);
    buttons->addWidget(load);
    auto* box = new QVBoxLayout;
    box->addWidget(dots);
    box->addLayout(buttons);
    box->addStretch();
    return box;
}

} // namespace

QWidget* makeMonstersPage(Dungeon& dungeon)
{
    Story& story = dungeon.editStory();
    auto* table =
        new FieldTable("monsters", columnsOf(story), [&] { return int(story.monsters.size()); });
    auto* page = new TablePage(
        table,
        Tr::tr(
            "Its level is that at which your heroes would find it a fair fight. Type another to fill in its figures."));
    page->addBeside(makePictureBox(story, table));

    auto* menu = new QMenu(page);
    const auto offer = [=, &story](const QString& text, const std::function<Monster()>& make) {
        menu->addAction(text, page, [=, &story] {
            attempt(page, [&] { add(story, make()); });
            table->reload(FieldTable::lastRow);
        });
    };
    offer(Tr::tr("A New Monster"),
          [&] { return Monster{.name = story.inItsLanguage("MONSTER", "モンスター")}; });
    offer(Tr::tr("A Copy of This One"),
          [=, &story] { return story.monsters.value(table->currentRow()); });
    menu->addSeparator();
    const QList<Monster> bestiary = bestiaryFor(story);
    for (int index = 0; index < bestiary.size(); ++index)
        offer(bestiary[index].name, [&story, index] { return bestiaryFor(story).at(index); });
    page->addButton("add-monster", Tr::tr("Add"))->setMenu(menu);
    page->addDeleteButton("delete-monster", [&](int row) {
        removeUnused(dungeon, {Operand::Monster, story.monsters[row].id});
    });
    return page;
}

} // namespace meikyu
