#pragma once

#include "core/base/Progress.h"

namespace meikyu::proof {

struct OutOfBudget : std::exception {};

/// What a proof may use. It is counted, not timed, so that a verdict is the same on every computer.
class Budget {
public:
    explicit Budget(Progress progress) : progress_(std::move(progress)) {}

    /// A unit is about the test of one move. Throws OutOfBudget, or Cancelled.
    void work(std::size_t units)
    {
        progress_.stopIfCancelled();
        work_ += units;
        if (work_ > mostWork)
            throw OutOfBudget();
    }

    /// The same, for a pass over the values of `count` variables.
    void workOnVariables(std::size_t count) { work(count / variablesPerUnit); }

    /// The same, for memory.
    void keep(std::size_t bytes)
    {
        work(bytes / bytesPerUnit);
        bytes_ += bytes;
        if (bytes_ > mostBytes)
            throw OutOfBudget();
    }

    // For giving back the memory of a search that is over.
    std::size_t bytesKept() const { return bytes_; }
    void releaseDownTo(std::size_t bytes) { bytes_ = bytes; }

private:
    /// A few seconds.
    static constexpr std::size_t mostWork = 300'000'000;
    static constexpr std::size_t mostBytes = std::size_t(300) << 20;
    // One unit is about the time taken to fill this many bytes, or to copy this many variables.
    static constexpr std::size_t bytesPerUnit = 16;
    static constexpr std::size_t variablesPerUnit = 4;

    Progress progress_;
    std::size_t work_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace meikyu::proof
