#pragma once

#include <QtGlobal>

#include <atomic>
#include <exception>
#include <memory>

namespace meikyu {

/// Ends work that is no longer wanted. It is not an Error, because there is nothing to tell.
struct Cancelled : std::exception {};

/// Joins long work to whoever waits for it, perhaps on another thread: the one says how far it has
/// got, and the other may cancel. Copies share their state.
class Progress {
public:
    /// For work that nobody watches or cancels.
    Progress() = default;
    static Progress watched();

    /// Throws Cancelled if the work has been cancelled. Cheap enough to call for each cell.
    void stopIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }
    bool isCancelled() const { return state_ && state_->cancelled.load(std::memory_order_relaxed); }
    /// The same, having noted that `done` of `total` steps are done.
    void report(qsizetype done, qsizetype total) const;
    /// The progress of step `index` of `count` equal ones.
    Progress step(qsizetype index, qsizetype count) const;

    void cancel() const;
    /// How much of the whole work is done, from 0 to 1.
    double fraction() const { return state_ ? state_->fraction.load() : 0; }

private:
    struct State {
        std::atomic<bool> cancelled = false;
        std::atomic<double> fraction = 0;
    };

    double fractionAt(qsizetype done, qsizetype total) const;

    std::shared_ptr<State> state_;
    double start_ = 0;
    double length_ = 1;
};

} // namespace meikyu
