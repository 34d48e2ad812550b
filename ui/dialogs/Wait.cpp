#include "ui/dialogs/Wait.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace meikyu {

bool waitFor(Background& background, QWidget* parent, const QString& label)
{
    // At first the window only holds input back, so that quick work flashes no dialog.
    QEventLoop loop;
    QObject::connect(&background, &Background::busyChanged, &loop, &QEventLoop::quit);
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!background.isBusy())
        return true;

    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Meikyu");
    QObject::connect(&background, &Background::busyChanged, &dialog, &QDialog::accept);
    dialog.exec();
    return !background.isBusy();
}

} // namespace meikyu
