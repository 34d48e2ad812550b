#include "ui/dialogs/Wait.h"

#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace meikyu {

QProgressBar* makeProgressBar(const Background& background)
{
    constexpr std::chrono::milliseconds interval(50);
    auto* bar = new QProgressBar;
    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, &background, [bar, &background] {
        bar->setValue(int(bar->maximum() * background.fractionDone()));
    });
    const auto follow = [timer, interval](bool busy) {
        busy ? timer->start(interval) : timer->stop();
    };
    QObject::connect(&background, &Background::busyChanged, timer, follow);
    follow(background.isBusy());
    return bar;
}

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
    dialog.setBar(makeProgressBar(background));
    dialog.setWindowTitle("Meikyu");
    QObject::connect(&background, &Background::busyChanged, &dialog, &QDialog::accept);
    dialog.exec();
    return !background.isBusy();
}

} // namespace meikyu
