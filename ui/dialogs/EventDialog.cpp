#include "ui/dialogs/EventDialog.h"

#include <QCheckBox>
#include <QKeySequence>
#include <QPushButton>
#include <QSpinBox>
#include <QTextCursor>
#include <QWidget>

namespace meikyu {

namespace {

constexpr int noNumber = -1;

/// A new event is offered the next free number.
int numberToShow(const Dungeon& dungeon, const Event& event)
{
    const std::optional<std::uint8_t> number =
        event.isEmpty() ? dungeon.freeEventNumber() : event.number;
    return number ? *number : noNumber;
}

} // namespace

EventDialog::EventDialog(const Dungeon& dungeon, Position cell, Coordinates coordinates,
                         QWidget* parent)
    : FormDialog(Tr::tr("Event at %1").arg(coordinates.labelOf(cell)), Tr::tr("Apply"), parent),
      event_(dungeon.event(cell)), number_(addNumber("number", Tr::tr("&Number:"),
                                                     numberToShow(dungeon, event_), noNumber, 255)),
      note_(new QPlainTextEdit(event_.note))
{
    number_->setSpecialValueText(Tr::tr("None"));
    number_->selectAll();
    connect(addButton("noNumber", Tr::tr("Note Onl&y")), &QPushButton::clicked, this, [this] {
        number_->setValue(noNumber);
        accept();
    });
    note_->setObjectName("note");
    note_->setTabChangesFocus(true);
    note_->setPlaceholderText(Tr::tr("For yourself. It is never exported. Ctrl+Enter applies."));
    note_->setFixedHeight(6 * fontMetrics().lineSpacing());
    note_->setMinimumWidth(300);
    note_->moveCursor(QTextCursor::End);
    addRow(Tr::tr("N&ote:"), note_);
    addAction({}, QKeySequence("Ctrl+Return"), this, &QDialog::accept);
    const auto addEnding = [this](const char* id, const QString& text, bool& flag) {
        connect(addButton(id, text), &QPushButton::clicked, this, [this, &flag] {
            flag = true;
            accept();
        });
    };
    if (event_.target)
        fixed_ = addSwitch("fixed", Tr::tr("Warps to %1").arg(coordinates.labelOf(*event_.target)),
                           true);
    if (isWarp(dungeon.kind(cell)))
        addEnding("pick", Tr::tr("Pick &Target"), pickTarget_);
    if (!event_.isEmpty())
        addEnding("remove", Tr::tr("&Remove"), removed_);
}

Event EventDialog::cellEvent() const
{
    if (removed_)
        return {};
    return {.number = number_->value() == noNumber ? std::nullopt
                                                   : std::optional(std::uint8_t(number_->value())),
            .note = note_->toPlainText(),
            .target = fixed_ != nullptr && fixed_->isChecked() ? event_.target : std::nullopt,
            .unknown = event_.unknown};
}

} // namespace meikyu
