#include "ui/dialogs/Attempt.h"

#include "core/base/Error.h"

#include <QMessageBox>
#include <QPushButton>
#include <QWidget>

namespace meikyu {
namespace {

void showError(QWidget* parent, const QString& text)
{
    QMessageBox box(QMessageBox::Warning, "Meikyu", text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace

bool attempt(QWidget* parent, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(parent, error.text());
    } catch (const std::bad_alloc&) {
        showError(parent, Tr::tr("There is not enough memory."));
    }
    return false;
}

int ask(QWidget* parent, const QString& question, const QStringList& answers)
{
    QMessageBox box(QMessageBox::Question, "Meikyu", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        QPushButton* button = box.addButton(
            answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (buttons.isEmpty())
            box.setDefaultButton(button);
        buttons << button;
    }
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

bool confirm(QWidget* parent, const QString& question, const QString& answer)
{
    QMessageBox box(QMessageBox::Warning, "Meikyu", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* button = box.addButton(answer, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == button;
}

} // namespace meikyu
