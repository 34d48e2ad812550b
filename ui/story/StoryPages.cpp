#include "ui/story/StoryPages.h"

#include "core/base/Error.h"
#include "core/game/Words.h"
#include "core/model/story/Uses.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/story/GameTextEdit.h"
#include "ui/story/TablePage.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <memory>

namespace meikyu {
namespace {

using Column = FieldTable::Column;
using Type = Column::Type;

Column usesColumn(const Dungeon& dungeon, const std::function<Name(int)>& nameAt)
{
    return FieldTable::shown(Tr::tr("Used at"), [&dungeon, nameAt](int row) {
        return usesOf(dungeon, nameAt(row)).join("; ");
    });
}

} // namespace

QWidget* makeGamePage(Dungeon& dungeon)
{
    Story& story = dungeon.editStory();
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    const auto addText = [&](const char* id, const QString& label, QString& text, int width) {
        auto* field = new GameTextEdit(text, width, GameTextEdit::Lines::Many);
        field->setObjectName(id);
        field->selectAll();
        QObject::connect(field, &QPlainTextEdit::textChanged, field,
                         [field, &text] { text = field->toPlainText(); });
        form->addRow(label, field);
        if (page->focusProxy() == nullptr)
            page->setFocusProxy(field);
    };
    addText("title", Tr::tr("&Title:"), story.title, engine::WindowTextWidth);
    addText("intro", Tr::tr("&Introduction:"), story.intro, engine::MessageWidth);

    auto* language = new QComboBox;
    language->setObjectName("language");
    language->addItems({Tr::tr("English"), Tr::tr("Japanese, in kana")});
    language->setCurrentIndex(int(story.language));
    QObject::connect(language, &QComboBox::activated, page,
                     [&story](int index) { story.language = Story::Language(index); });
    form->addRow(Tr::tr("The engine's &words:"), language);

    auto* dark = new QCheckBox(Tr::tr("Marked cells are &dark, unless the bag holds a light"));
    dark->setObjectName("darkMarks");
    dark->setChecked(story.darkMarks);
    QObject::connect(dark, &QCheckBox::toggled, page,
                     [&story](bool isOn) { story.darkMarks = isOn; });
    form->addRow(QString(), dark);
    return page;
}

QWidget* makeHeroesPage(Dungeon& dungeon)
{
    Story& story = dungeon.editStory();
    Column name = FieldTable::gameText(Tr::tr("Name"), engine::HeroNameWidth,
                                       [&](int row) -> QString& { return story.heroes[row].name; });
    name.get = [&](int row) { return nameOf(story.heroes[row], story); };
    auto* table = new FieldTable(
        "heroes",
        QList{name}
            + TablePage::columnsOfFigures(
                maxFigure, [&](int row) -> Figures& { return story.heroes[row].figures; }),
        [&] { return int(story.heroes.size()); });
    auto* page = new TablePage(
        table,
        Tr::tr("These are their figures at level 1. They share the bag, the gold and the level."));
    const auto checkCount = [](qsizetype count) {
        if (count < 1 || count > maxHeroes)
            throw Error(Tr::tr("A party has from 1 to %1 heroes.").arg(maxHeroes));
    };
    page->addButton("add-hero", Tr::tr("Add"), [=, &story] {
        checkCount(story.heroes.size() + 1);
        story.heroes << Hero();
        table->reload(FieldTable::lastRow);
        table->edit(table->currentIndex());
    });
    page->addDeleteButton("delete-hero", [=, &story](int row) {
        checkCount(story.heroes.size() - 1);
        story.heroes.removeAt(row);
    });
    return page;
}

QWidget* makeItemsPage(Dungeon& dungeon)
{
    using Effect = Item::Effect;
    Story& story = dungeon.editStory();
    const auto hasPower = [&](int row) {
        return story.items[row].effect != Effect::None && story.items[row].effect != Effect::Light;
    };
    const auto nameAt = [&](int row) { return Name{Operand::Item, story.items[row].id}; };
    const Column effect{.title = Tr::tr("Effect"),
                        .type = Type::Choice,
                        .get = [&](int row) { return int(story.items[row].effect); },
                        .set =
                            [=, &story](int row, const QVariant& value) {
                                constexpr int usualHealing = 20;
                                constexpr int usualBonus = 2;
                                Item& item = story.items[row];
                                item.effect = Effect(value.toInt());
                                item.power = !hasPower(row)               ? 0
                                           : item.effect == Effect::Heals ? usualHealing
                                                                          : usualBonus;
                            },
                        .choices = {Tr::tr("No effect"), Tr::tr("Heals"), Tr::tr("Attack"),
                                    Tr::tr("Defence"), Tr::tr("Gives light")}};
    Column power = FieldTable::number(Tr::tr("Power"), 0, maxFigure,
                                      [&](int row) -> int& { return story.items[row].power; });
    power.get = [=, &story](int row) {
        return hasPower(row) ? story.items[row].power : QVariant();
    };
    auto* table = new FieldTable(
        "items",
        {FieldTable::gameText(Tr::tr("Name"), engine::NameWidth,
                              [&](int row) -> QString& { return story.items[row].name; }),
         effect, power, usesColumn(dungeon, nameAt)},
        [&] { return int(story.items.size()); });
    auto* page = new TablePage(
        table, Tr::tr("The best weapon and the best armour in the bag count for every hero."));
    page->addButton("add-item", Tr::tr("Add"), [table, &story] {
        add(story, Item{.name = story.inItsLanguage("ITEM", "アイテム")});
        table->reload(FieldTable::lastRow);
        table->edit(table->currentIndex());
    });
    page->addDeleteButton("delete-item",
                          [=, &dungeon](int row) { removeUnused(dungeon, nameAt(row)); });
    return page;
}

QWidget* makeZonesPage(Dungeon& dungeon)
{
    const QList<Monster>& monsters = dungeon.editStory().monsters;
    QList<Column> columns{
        FieldTable::shown(Tr::tr("Monster"), [&](int row) { return monsters[row].name; })};
    for (int floor = 0; floor < dungeon.floorCount(); ++floor) {
        constexpr int mostShares = 9;
        const auto set = [&, floor](int row, const QVariant& value) {
            QStringList ids = dungeon.floor(floor).monsters();
            ids.removeAll(monsters[row].id);
            ids += QStringList(value.toInt(), monsters[row].id);
            if (ids.size() > maxMonsters)
                throw Error(Tr::tr("A floor's shares can add up to at most %1.").arg(maxMonsters));
            dungeon.editFloor(floor).setMonsters(ids);
        };
        columns << Column{floorLabel(floor),
                          Type::Number,
                          [&, floor](int row) {
                              return int(dungeon.floor(floor).monsters().count(monsters[row].id));
                          },
                          set,
                          0,
                          mostShares};
    }
    return new TablePage(
        new FieldTable("zones", columns, [&] { return int(monsters.size()); }),
        Tr::tr(
            "Each monster's share of the fights in a floor's monster zones. With 0, it is not met there."));
}

QWidget* makeFlagsPage(Dungeon& dungeon)
{
    const auto flags = std::make_shared<QStringList>(flagsOf(dungeon));
    const Column name{Tr::tr("Name"), Type::Text, [=](int row) { return flags->at(row); },
                      [=, &dungeon](int row, const QVariant& value) {
                          renameFlag(dungeon, flags->at(row), value.toString().trimmed());
                          *flags = flagsOf(dungeon);
                      }};
    return new TablePage(
        new FieldTable(
            "flags",
            {name,
             usesColumn(dungeon, [=](int row) { return Name{Operand::Flag, flags->at(row)}; })},
            [=] { return int(flags->size()); }),
        Tr::tr(
            "A flag is there for as long as a script names it. Renaming it here changes every use."));
}

QWidget* makeWordsPage(Dungeon& dungeon)
{
    Story& story = dungeon.editStory();
    const Column own{Tr::tr("In this game"),
                     Type::GameText,
                     [&](int row) { return engineWords()[row].in(story); },
                     [&](int row, const QVariant& value) {
                         const EngineWord& word = engineWords()[row];
                         story.words[word.id] = value.toString();
                         if (value.toString().isEmpty() || value == word.usualIn(story))
                             story.words.remove(word.id);
                     },
                     0,
                     engine::HintWidth};
    return new TablePage(
        new FieldTable(
            "words",
            {FieldTable::shown(Tr::tr("Usually"),
                               [&](int row) { return engineWords()[row].usualIn(story); }),
             own},
            [] { return int(engineWords().size()); }),
        Tr::tr("The game fills in {name} and {number}. Empty a text to have the usual one back."));
}

} // namespace meikyu
