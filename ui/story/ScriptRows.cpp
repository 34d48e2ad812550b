#include "ui/story/ScriptRows.h"

#include "core/model/story/Uses.h"
#include "ui/story/CommandFields.h"
#include "ui/views/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFont>
#include <QLabel>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QSizePolicy>
#include <QToolButton>

namespace meikyu {
namespace {

constexpr int indent = 12;
constexpr int rowSpacing = 2;

QToolButton* makeButton(const QString& text, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

/// The menu is made only when it is asked for, since a script has many.
void openOnClick(QToolButton* button, const std::function<void(QMenu&)>& fill)
{
    QObject::connect(button, &QToolButton::clicked, button, [=] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

QLabel* makeTitle(const QString& text)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

ScriptFinder branchOf(const CommandFinder& command, int index)
{
    return [=](StoryEvent& event) -> Script& { return command(event).branches[index].script; };
}

} // namespace

ScriptRows::ScriptRows(const StoryEvent& event, Spot spot, ScriptEditor& editor)
    : editor_(editor), rows_(new QVBoxLayout(this))
{
    rows_->setContentsMargins(4, 2, 2, 2);
    rows_->setSpacing(rowSpacing);
    addSection("add-touch", Tr::tr("On stepping towards it"), event.touch,
               [](StoryEvent& edited) -> Script& { return edited.touch; });
    if (!spot.isEdge())
        addSection("add-enter", Tr::tr("On standing on it"), event.enter,
                   [](StoryEvent& edited) -> Script& { return edited.enter; });
    if (!spot.isEdge() || editor.document().dungeon().options().thinWalls)
        addBecomes(event.becomes, spot);
    rows_->addStretch();
}

void ScriptRows::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const auto& [row, depth] : std::as_const(depths_)) {
        for (int level = 0; level < depth; ++level)
            painter.fillRect(row->x() + level * indent + 3, row->y(), 2, row->height() + rowSpacing,
                             palette().mid());
    }
}

QWidget* ScriptRows::addRow(int depth, const QList<QWidget*>& widgets,
                            const QList<QWidget*>& buttons)
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(depth * indent, 0, 0, 0);
    line->setSpacing(4);
    for (QWidget* widget : widgets)
        line->addWidget(widget,
                        int(widget->sizePolicy().horizontalPolicy() == QSizePolicy::Expanding));
    line->addStretch();
    for (QWidget* button : buttons)
        line->addWidget(button);
    rows_->addWidget(row);
    depths_.emplace_back(row, depth);
    return row;
}

void ScriptRows::addSection(const char* id, const QString& title, const Script& script,
                            const ScriptFinder& find)
{
    QWidget* button = makeAddButton(find, int(script.size()));
    button->setObjectName(id);
    addRow(0, {makeTitle(title), button}, {});
    addScript(script, find, 1);
}

void ScriptRows::addScript(const Script& script, const ScriptFinder& find, int depth)
{
    for (int index = 0; index < script.size(); ++index) {
        const Command& command = script[index];
        const CommandFinder finder = [=](StoryEvent& event) -> Command& {
            return find(event)[index];
        };
        QList<QWidget*> widgets = QList<QWidget*>{new QLabel(Tr::tr(infoOf(command.verb).name))}
                                + fieldsFor(command, finder, editor_);
        if (infoOf(command.verb).forks)
            widgets << makeAddButton(branchOf(finder, 0), int(command.branches[0].script.size()));
        if (command.verb == Verb::Ask && command.branches.size() < maxChoices) {
            QToolButton* more = makeButton("+", Tr::tr("Add a choice"));
            connect(more, &QToolButton::clicked, this, [=, this] {
                editor_.change(
                    [&](StoryEvent& event, Story&) { finder(event).branches << Branch(); });
            });
            widgets << more;
        }
        addRow(depth, widgets, {makeMenuButton(find, index, int(script.size()))});
        addBranches(command, finder, depth);
    }
}

void ScriptRows::addBranches(const Command& command, const CommandFinder& find, int depth)
{
    for (int index = 0; index < command.branches.size(); ++index) {
        const Branch& branch = command.branches[index];
        const ScriptFinder script = branchOf(find, index);
        if (command.verb == Verb::Ask) {
            QToolButton* remove = makeButton("×", Tr::tr("Delete this choice"));
            remove->setEnabled(command.branches.size() > 1);
            connect(remove, &QToolButton::clicked, this, [=, this] {
                editor_.change(
                    [&](StoryEvent& event, Story&) { find(event).branches.removeAt(index); });
            });
            const TextFinder label = [=](StoryEvent& event) -> QString& {
                return find(event).branches[index].label;
            };
            addRow(depth + 1,
                   {new QLabel(QString::number(index + 1)),
                    makeLabelField(branch.label, label, editor_),
                    makeAddButton(script, int(branch.script.size()))},
                   {remove});
        } else if (index > 0) {
            auto* label =
                new QLabel(command.verb == Verb::Once ? Tr::tr("After that") : Tr::tr("Otherwise"));

            addRow(depth, {label, makeAddButton(script, int(branch.script.size()))}, {});
        }
        addScript(branch.script, script, depth + (command.verb == Verb::Ask ? 2 : 1));
    }
}

void ScriptRows::addBecomes(const std::optional<Becomes>& becomes, Spot spot)
{
    QList<Kind> kinds;
    QStringList names{Tr::tr("Never changes")};
    for (const KindInfo& info : kindTable) {
        // An edge can become only a kind of wall, or none. What it is set to is always listed.
        if (!spot.isEdge() || !info.open || info.kind == Kind::Passage
            || (becomes && becomes->kind == info.kind)) {
            kinds << info.kind;
            names << kindName(info.kind);
        }
    }
    QComboBox* picker =
        makePicker("becomes", names, becomes ? int(kinds.indexOf(becomes->kind)) + 1 : 0);
    connect(picker, &QComboBox::activated, this, [=, this](int index) {
        const QString flag = becomes
                               ? becomes->flag
                               : flagsOf(editor_.document().dungeon()).value(0, Tr::tr("flag"));
        editor_.change([&](StoryEvent& event, Story&) {
            event.becomes =
                index > 0 ? std::optional(Becomes{kinds[index - 1], flag}) : std::nullopt;
        });
    });
    addRow(0, {makeTitle(Tr::tr("Becomes")), picker}, {});
    if (becomes)
        addRow(1,
               {new QLabel(Tr::tr("While this flag is set")),
                makeFlagField(
                    becomes->flag,
                    [](StoryEvent& event) -> QString& { return event.becomes->flag; }, editor_)},
               {});
}

QWidget* ScriptRows::makeAddButton(const ScriptFinder& script, int index)
{
    QToolButton* button = makeButton("+", Tr::tr("Add a command"));
    openOnClick(button, [=, this](QMenu& menu) { addVerbs(menu, script, index); });
    return button;
}

QWidget* ScriptRows::makeMenuButton(const ScriptFinder& script, int index, int count)
{
    QToolButton* button = makeButton("⋮", Tr::tr("Move, copy or delete this command"));
    button->setObjectName("row-menu");
    openOnClick(button, [=, this](QMenu& menu) {
        const auto add = [&](const QString& text, const std::function<void(Script&)>& change) {
            return menu.addAction(text, this, [=, this] {
                editor_.change([&](StoryEvent& event, Story&) { change(script(event)); });
            });
        };
        addVerbs(*menu.addMenu(Tr::tr("Insert Above")), script, index);
        add(Tr::tr("Move Up"), [=](Script& commands) {
            commands.move(index, index - 1);
        })->setEnabled(index > 0);
        add(Tr::tr("Move Down"), [=](Script& commands) {
            commands.move(index, index + 1);
        })->setEnabled(index + 1 < count);
        add(Tr::tr("Do Only Once"), [=](Script& commands) {
            commands[index] = Command{Verb::Once}.then({commands[index]});
        });
        add(Tr::tr("Duplicate"),
            [=](Script& commands) { commands.insert(index, Command(commands[index])); });
        add(Tr::tr("Delete"), [=](Script& commands) { commands.removeAt(index); });
    });
    return button;
}

void ScriptRows::addVerbs(QMenu& menu, const ScriptFinder& script, int index)
{
    for (const VerbInfo& info : verbTable) {
        // Each of these begins a group of like verbs.
        if (info.verb == Verb::IfHas || info.verb == Verb::Give || info.verb == Verb::Gold
            || info.verb == Verb::Turn || info.verb == Verb::Stop)
            menu.addSeparator();
        menu.addAction(Tr::tr(info.name), this,
                       [=, this] { editor_.insert(script, index, info.verb); })
            ->setObjectName(QString("verb-") + info.id);
    }
}

} // namespace meikyu
