#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace meikyu {

/// Runs `work`. If it throws an Error, shows the message and returns false.
bool attempt(QWidget* parent, const std::function<void()>& work);

/// Asks a question with a button for each answer and one for Cancel. Enter gives the first answer.
/// Returns the index of the answer, or -1 for Cancel.
int ask(QWidget* parent, const QString& question, const QStringList& answers);

/// Asks whether to do something that cannot be undone. Enter cancels.
bool confirm(QWidget* parent, const QString& question, const QString& answer);

} // namespace meikyu
