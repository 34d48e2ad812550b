#pragma once

#include <QString>

class QWidget;

namespace meikyu {

/// "Meikyu project (*.meikyu)".
QString fileFilter(const QString& name, const QString& extension);

/// Asks for a file in any format that Meikyu reads. Empty if the user cancels.
QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder);

/// Asks where to save, adding the extension of the chosen filter if the user gives none. Empty if
/// the user cancels.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters);

/// True if nothing is at `path`, or the user agrees to replace it.
bool mayReplace(QWidget* parent, const QString& path);

} // namespace meikyu
