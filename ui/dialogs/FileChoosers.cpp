#include "ui/dialogs/FileChoosers.h"

#include "core/formats/Format.h"
#include "core/formats/project/ProjectFile.h"
#include "ui/dialogs/Attempt.h"

#include <QDir>
#include <QFileDialog>
#include <QWidget>

namespace meikyu {

QString fileFilter(const QString& name, const QString& extension)
{
    return QString("%1 (*.%2)").arg(name, extension);
}

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder)
{
    // Maps are also found in files that Meikyu does not write.
    QStringList extensions = QString("tmj json js py c cpp inc s z80 tsv md png gif bmp").split(' ')
                          << projectExtension;
    for (const Format& format : allFormats()) {
        if (format.isReadable())
            extensions << format.extension;
    }
    extensions += extensions.join(' ').toUpper().split(' ');
    extensions.removeDuplicates();
    const QString filters = fileFilter(Tr::tr("Projects and maps"), extensions.join(" *.")) + ";;"
                          + Tr::tr("All files (*)");
    return QFileDialog::getOpenFileName(parent, title, folder, filters, nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters, Replacing replacing)
{
    QFileDialog dialog(parent, title, suggestion, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, replacing == Replacing::CallerAsks);
    const auto useExtensionOf = [&](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    useExtensionOf(filters.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useExtensionOf);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool mayReplace(QWidget* parent, const QString& path)
{
    return !QFileInfo::exists(path)
        || confirm(parent,
                   Tr::tr("%1 already exists. Replace it?").arg(QDir::toNativeSeparators(path)),
                   Tr::tr("Replace"));
}

bool mayExportTo(QWidget* parent, const QStringList& foreign, const QStringList& away)
{
    QStringList parts;
    const auto add = [&](const QString& heading, const QStringList& paths) {
        if (!paths.isEmpty())
            parts << heading + "\n\n" + QDir::toNativeSeparators(paths.join('\n'));
    };
    add(Tr::tr(
            "Exporting would replace what this project did not write on this computer, or what has been changed since:"),
        foreign);
    add(Tr::tr("The project asks to write outside its own folder:"), away);
    return parts.isEmpty()
        || confirm(parent, parts.join("\n\n"),
                   foreign.isEmpty() ? Tr::tr("Export") : Tr::tr("Replace"));
}

} // namespace meikyu
