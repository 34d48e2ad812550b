#pragma once

#include "core/base/Error.h"
#include "core/base/Progress.h"

#include <QFutureWatcher>

#include <functional>

namespace meikyu {

/// Runs work on another thread and hands the result back on this one. Only the latest request
/// matters: one that is overtaken is skipped or cancelled, and so is one that outlives this object.
///
/// Work must capture values only, because it may outlive this object.
class Background : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const Error&)>;

    Background();
    ~Background() override { abandon(); }
    Q_DISABLE_COPY_MOVE(Background)

    /// Calls `done` with what `work(progress)` returns, or `failed` with what it throws.
    template <typename Work, typename Done>
    void request(Work work, Done done, Failed failed = {})
    {
        enqueue(
            [work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
                return [done, result = work(progress)] { done(result); };
            },
            std::move(failed));
    }

    bool isBusy() const { return running_; }
    /// How much of the running work is done, from 0 to 1.
    double fractionDone() const { return progress_.fraction(); }
    /// Drops the waiting request, and cancels the running one.
    void abandon();
    /// Blocks until the running work has ended.
    void wait() { watcher_.waitForFinished(); }

signals:
    /// Sent after the result has been handed over.
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const Progress&)>;

    void enqueue(Job job, Failed failed);
    void startNext();

    QFutureWatcher<Delivery> watcher_;
    Job next_;
    Progress progress_; ///< Of the running work.
    bool running_ = false;
    bool abandoned_ = false;
};

} // namespace meikyu
