#include "core/base/Progress.h"

namespace meikyu {

Progress Progress::watched()
{
    Progress progress;
    progress.state_ = std::make_shared<State>();
    return progress;
}

void Progress::report(qsizetype done, qsizetype total) const
{
    stopIfCancelled();
    if (state_)
        state_->fraction = fractionAt(done, total);
}

Progress Progress::step(qsizetype index, qsizetype count) const
{
    report(index, count);
    Progress part = *this;
    part.start_ = fractionAt(index, count);
    part.length_ = length_ / double(count);
    return part;
}

void Progress::cancel() const
{
    if (state_)
        state_->cancelled = true;
}

double Progress::fractionAt(qsizetype done, qsizetype total) const
{
    return total > 0 ? start_ + length_ * double(done) / double(total) : start_;
}

} // namespace meikyu
