#pragma once

#include "core/model/Error.h"

#include <QFutureWatcher>

#include <functional>

namespace meikyu {

/// Runs work on another thread and hands the result back on this one. Only the latest request
/// matters: one that is overtaken is skipped or its result dropped.
///
/// Work must capture values only, because it may outlive this object.
class Background : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const Error&)>;

    Background();

    /// Calls `done` with what `work` returns, or `failed` with what it throws.
    template <typename Work, typename Done>
    void request(Work work, Done done, Failed failed = {})
    {
        enqueue(
            [work = std::move(work), done = std::move(done)]() -> Delivery {
                return [done, result = work()] { done(result); };
            },
            std::move(failed));
    }

    bool isBusy() const { return running_; }
    /// Drops the waiting request, and the result of the running one.
    void abandon();
    /// Blocks until the running work has ended.
    void wait() { watcher_.waitForFinished(); }

signals:
    /// Sent after the result has been handed over.
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery()>;

    void enqueue(Job job, Failed failed);
    void startNext();

    QFutureWatcher<Delivery> watcher_;
    Job next_;
    bool running_ = false;
    bool abandoned_ = false;
};

} // namespace meikyu
