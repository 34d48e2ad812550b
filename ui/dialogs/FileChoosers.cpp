#include "ui/dialogs/FileChoosers.h"

#include "core/formats/Format.h"
#include "ui/dialogs/Attempt.h"

#include <QFileDialog>

namespace meikyu {

QString fileFilter(const QString& name, const QString& extension)
{
    return QString("%1 (*.%2)").arg(name, extension);
}

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder)
{
    QStringList extensions;
    for (const Format& format : allFormats()) {
        if (format.isReadable())
            extensions << format.extension << QString(format.extension).toUpper();
    }
    extensions.removeDuplicates();
    const QString filters = fileFilter(Tr::tr("Projects and maps"), extensions.join(" *.")) + ";;"
                          + Tr::tr("All files (*)");
    return QFileDialog::getOpenFileName(parent, title, folder, filters, nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                         const QStringList& filters)
{
    QFileDialog dialog(parent, title, suggestion, filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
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
        || ask(parent, Tr::tr("%1 already exists. Replace it?").arg(QDir::toNativeSeparators(path)),
               {Tr::tr("Replace")})
               == 0;
}

} // namespace meikyu
