#pragma once

#include <QString>

class QWidget;

namespace meikyu {

/// "Meikyu project (*.meikyu)".
QString fileFilter(const QString& name, const QString& extension);

/// Asks for a file in any format that Meikyu reads. Empty if the user cancels.
QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder);

/// Who asks before a file is replaced.
enum class Replacing : std::uint8_t { ChooserAsks, CallerAsks };

/// Asks where to save, adding the extension of the chosen filter if the user gives none. Empty if
/// the user cancels.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters, Replacing replacing = Replacing::ChooserAsks);

/// True if nothing is at `path`, or the user agrees to replace it.
bool mayReplace(QWidget* parent, const QString& path);

/// True if the user agrees to export over `foreign` files, which the project cannot vouch for, and
/// to paths `away` from its folder. Asks nothing if there are none.
bool mayExportTo(QWidget* parent, const QStringList& foreign, const QStringList& away);

} // namespace meikyu
