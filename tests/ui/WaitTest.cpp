#include "ui/dialogs/Wait.h"

#include "tests/ui/WindowTest.h"

#include <QApplication>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>
#include <QThreadPool>

namespace meikyu {
namespace {

TEST_F(Window, LongWorkShowsProgressAndEitherFinishesOrIsCancelled)
{
    for (const bool cancel : {true, false}) {
        const auto gate = std::make_shared<QSemaphore>();
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && cancel)
                findIn<QPushButton>(*dialog).click();
            else if (dialog != nullptr)
                gate->release();
        });
        watch.start(5);
        EXPECT_EQ(withProgress(&window(), "Working",
                               [gate](const Progress&) { return gate->tryAcquire(1, 10'000); }),
                  cancel ? std::nullopt : std::optional(true));
        gate->release();
    }
    EXPECT_EQ(refusalOf([this] {
                  withProgress(&window(), "Working",
                               [](const Progress&) -> int { throw Error("No"); });
              }),
              "No");
}

TEST_F(Window, CancelStopsTheWorkWhoseProgressIsShown)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && findIn<QProgressBar>(*dialog).value() == 25)
            findIn<QPushButton>(*dialog).click();
    });
    watch.start(5);
    EXPECT_FALSE(withProgress(&window(), "Working", [](const Progress& progress) -> bool {
        for (;; QThread::msleep(1))
            progress.report(1, 4);
    }));
    EXPECT_TRUE(QThreadPool::globalInstance()->waitForDone(10'000));
}

} // namespace
} // namespace meikyu
