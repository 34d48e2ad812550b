#include "ui/dialogs/Wait.h"

#include "tests/ui/WindowTest.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>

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
        EXPECT_EQ(
            withProgress(&window(), "Working", [gate] { return gate->tryAcquire(1, 10'000); }),
            cancel ? std::nullopt : std::optional(true));
        gate->release();
    }
    EXPECT_EQ(refusalOf([this] {
                  withProgress(&window(), "Working", []() -> int { throw Error("No"); });
              }),
              "No");
}

} // namespace
} // namespace meikyu
