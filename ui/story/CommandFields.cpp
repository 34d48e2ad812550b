#include "ui/story/CommandFields.h"

#include "core/game/Bestiary.h"
#include "core/model/story/Uses.h"
#include "ui/story/GameTextEdit.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSizePolicy>
#include <QSpinBox>
#include <QWheelEvent>
#include <QWidget>

namespace meikyu {
namespace {

/// Scrolling the panel must not change the fields that pass beneath the pointer.
template <typename Field>
class Steady : public Field {
public:
    Steady() { Field::setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (Field::hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

QWidget* makeTextField(const QString& text, int width, GameTextEdit::Lines lines,
                       const TextFinder& find, ScriptEditor& editor)
{
    auto* field = new GameTextEdit(text, width, lines);
    field->setObjectName("text");
    // Marking characters also counts as a change of the text, and may come after the row is stale.
    QObject::connect(field, &QPlainTextEdit::textChanged, &editor,
                     [=, &editor, last = text]() mutable {
                         if (std::exchange(last, field->toPlainText()) != field->toPlainText())
                             editor.type([&](StoryEvent& event, Story&) { find(event) = last; });
                     });
    QObject::connect(field, &GameTextEdit::finished, &editor, &ScriptEditor::endTyping);
    return field;
}

/// Rewrites a changed price in the choice that leads to the payment, or else in its question. The
/// payment itself is `after` already.
void retellPrice(StoryEvent& event, int before, int after)
{
    const QRegularExpression price(QString(R"((?<!\d)%1(?!\d))").arg(before));
    event.changeCommands([&](Command& command) {
        for (Branch& choice : command.branches) {
            const Command first = choice.script.value(0);
            if (command.verb == Verb::Ask && first.verb == Verb::Pay && first.number == after)
                (choice.label.contains(price) ? choice.label : command.text)
                    .replace(price, QString::number(after));
        }
        return true;
    });
}

QSpinBox* makeNumberField(const Command& command, int least, int most, const CommandFinder& find,
                          ScriptEditor& editor)
{
    auto* field = new Steady<QSpinBox>;
    field->setObjectName("number");
    field->setRange(least, std::max(most, command.number));
    field->setValue(command.number);
    if (command.verb == Verb::Pay) {
        // It changes other rows too, so it waits until the number is whole.
        QObject::connect(field, &QSpinBox::editingFinished, &editor,
                         [=, &editor, before = command.number]() mutable {
                             if (const int old = std::exchange(before, field->value());
                                 old != before)
                                 editor.change([&](StoryEvent& event, Story&) {
                                     retellPrice(event, old, before);
                                 });
                         });
    }
    QObject::connect(field, &QSpinBox::valueChanged, &editor, [=, &editor](int value) {
        editor.type([&](StoryEvent& event, Story&) { find(event).number = value; });
    });
    QObject::connect(field, &QSpinBox::editingFinished, &editor, &ScriptEditor::endTyping);
    return field;
}

/// Offers `names` and then the four directions, in the order of the command's numbers.
QWidget* makeWayField(const Command& command, QStringList names, const CommandFinder& find,
                      ScriptEditor& editor)
{
    for (const Direction direction : allDirections)
        names << directionName(direction);
    QComboBox* field = makePicker("way", names, command.number);
    QObject::connect(field, &QComboBox::activated, &editor, [=, &editor](int index) {
        editor.change([&](StoryEvent& event, Story&) { find(event).number = index; });
    });
    return field;
}

template <typename Thing>
QStringList namesOf(const QList<Thing>& things, const QString& form = "%1")
{
    QStringList names;
    for (const Thing& thing : things)
        names << form.arg(thing.name);
    return names;
}

QWidget* makeItemField(const Command& command, const CommandFinder& find, ScriptEditor& editor)
{
    const QList<Item> items = editor.story().items;
    QComboBox* field =
        makePicker("item", namesOf(items) << Tr::tr("New item…"), indexOfId(items, command.text));
    QObject::connect(field, &QComboBox::activated, &editor, [=, &editor](int index) {
        const bool isNew = index == items.size();
        const QString name =
            isNew ? QInputDialog::getText(field, Tr::tr("New Item"), Tr::tr("Name:")) : QString();
        if (isNew && name.isEmpty())
            field->setCurrentIndex(indexOfId(items, command.text));
        else
            editor.change([&](StoryEvent& event, Story& story) {
                find(event).text = isNew ? add(story, Item{.name = name}) : items[index].id;
            });
    });
    return field;
}

QWidget* makeMonsterField(const Command& command, const CommandFinder& find, ScriptEditor& editor)
{
    const QList<Monster> own = editor.story().monsters;
    const QList<Monster> bestiary = bestiaryFor(editor.story());
    QComboBox* field = makePicker("monster", namesOf(own) + namesOf(bestiary, Tr::tr("New: %1")),
                                  indexOfId(own, command.text));
    QObject::connect(field, &QComboBox::activated, &editor, [=, &editor](int index) {
        editor.change([&](StoryEvent& event, Story& story) {
            find(event).text =
                index < own.size() ? own[index].id : add(story, bestiary[index - own.size()]);
        });
    });
    return field;
}

QWidget* makePlaceField(const Command& command, const CommandFinder& find, ScriptEditor& editor)
{
    auto* field = new QPushButton(editor.document().coordinates().labelOf(command.place) + "…");
    field->setObjectName("place");
    QObject::connect(field, &QPushButton::clicked, &editor,
                     [=, &editor] { editor.pickPlace(find); });
    return field;
}

} // namespace

QComboBox* makePicker(const char* id, const QStringList& choices, int current)
{
    auto* picker = new Steady<QComboBox>;
    picker->setObjectName(id);
    picker->addItems(choices);
    picker->setCurrentIndex(current);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(4);
    picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return picker;
}

QWidget* makeLabelField(const QString& label, const TextFinder& find, ScriptEditor& editor)
{
    return makeTextField(label, engine::WindowTextWidth, GameTextEdit::Lines::One, find, editor);
}

QWidget* makeFlagField(const QString& flag, const TextFinder& find, ScriptEditor& editor)
{
    const QStringList flags = flagsOf(editor.document().dungeon());
    QComboBox* field = makePicker("flag", flags, int(flags.indexOf(flag)));
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setCompleter(nullptr);
    QObject::connect(
        field, &QComboBox::editTextChanged, &editor, [=, &editor](const QString& name) {
            if (!name.trimmed().isEmpty())
                editor.type([&](StoryEvent& event, Story&) { find(event) = name.trimmed(); });
        });
    QObject::connect(field->lineEdit(), &QLineEdit::editingFinished, &editor,
                     &ScriptEditor::endTyping);
    return field;
}

QList<QWidget*> fieldsFor(const Command& command, const CommandFinder& find, ScriptEditor& editor)
{
    const TextFinder text = [find](StoryEvent& event) -> QString& { return find(event).text; };
    switch (infoOf(command.verb).operand) {
    case Operand::Text:
        return {makeTextField(command.text, engine::MessageWidth, GameTextEdit::Lines::Many, text,
                              editor)};
    case Operand::Item: {
        QSpinBox* count =
            makeNumberField(command, std::min(1, command.number), maxHeld, find, editor);
        count->setPrefix("×");
        return {makeItemField(command, find, editor), count};
    }
    case Operand::Flag: return {makeFlagField(command.text, text, editor)};
    case Operand::Monster: return {makeMonsterField(command, find, editor)};
    case Operand::Amount:
        return {makeNumberField(command, leastAmountOf(command.verb), maxAmount, find, editor)};
    case Operand::Heading: return {makeWayField(command, {}, find, editor)};
    case Operand::Turn:
        return {makeWayField(command,
                             {Tr::tr("At random"), Tr::tr("To the right"), Tr::tr("Right round"),
                              Tr::tr("To the left")},
                             find, editor)};
    case Operand::Place: return {makePlaceField(command, find, editor)};
    case Operand::None: break;
    }
    return {};
}

} // namespace meikyu
