#include "ui/document/Background.h"

#include <QPromise>
#include <QThreadPool>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace meikyu {
namespace {

/// Checking a large dungeon takes tens of megabytes for a moment, which glibc would keep for good.
void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace

Background::Background()
{
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        if (next_) {
            startNext();
            return;
        }
        running_ = false;
        if (!abandoned_)
            watcher_.result()();
        emit busyChanged(running_);
    });
}

void Background::abandon()
{
    next_ = nullptr;
    abandoned_ = true;
    progress_.cancel();
}

void Background::enqueue(Job job, Failed failed)
{
    abandon();
    next_ = [job = std::move(job),
             failed = std::move(failed)](const Progress& progress) -> Delivery {
        const auto report = [&](const Error& error) {
            return [failed, error] {
                if (failed)
                    failed(error);
            };
        };
        try {
            return job(progress);
        } catch (const Cancelled&) {
            return [] {};
        } catch (const Error& error) {
            return report(error);
        } catch (const std::bad_alloc&) {
            return report(Error(Tr::tr("There is not enough memory.")));
        }
    };
    if (!running_)
        startNext();
}

void Background::startNext()
{
    if (!std::exchange(running_, true))
        emit busyChanged(true);
    abandoned_ = false;
    progress_ = Progress::watched();
    const auto promise = std::make_shared<QPromise<Delivery>>();
    promise->start();
    watcher_.setFuture(promise->future());

    QThreadPool::globalInstance()->start(
        [promise, job = std::exchange(next_, nullptr), progress = progress_] {
            promise->addResult(job(progress));
            promise->finish();
            returnFreedMemory();
        });
}

} // namespace meikyu
