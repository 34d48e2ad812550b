#pragma once

#include "ui/document/Snapshot.h"

#include <deque>

namespace meikyu {

/// The steps that can be undone and redone. Each holds the snapshots before and after it, which
/// share all the floors that it left alone.
class History {
public:
    /// The oldest steps are forgotten to keep within this many bytes. That is over 50,000 strokes
    /// on a 20x20 floor, or 15 changes to every floor of the largest dungeon.
    static constexpr qint64 budget = 128 << 20;

    int count() const { return int(steps_.size()); }
    /// How many of the steps are done.
    int index() const { return index_; }
    bool canUndo() const { return index_ > 0; }
    bool canRedo() const { return index_ < count(); }
    /// Empty if there is no such step.
    QString labelOf(int step) const;
    /// About how much memory the steps keep in use.
    qint64 bytes() const { return bytes_; }

    /// Adds a step in place of any that have been undone.
    void push(const QString& label, const Snapshot& before, const Snapshot& after);
    /// Undoes or redoes steps until `index` are done, which must differ from now. Returns that
    /// state.
    const Snapshot& moveTo(int index);
    /// Changes the past and the future alike.
    void rewrite(const std::function<void(Snapshot&)>& change);

    /// True at the step where the project was last saved.
    bool isClean() const { return cleanIndex_ == index_; }
    void setClean(bool clean) { cleanIndex_ = clean ? std::optional(index_) : std::nullopt; }

private:
    struct Step {
        QString label;
        Snapshot before;
        Snapshot after;
        qint64 bytes;
    };

    void forgetOldest();

    std::deque<Step> steps_;
    int index_ = 0;
    std::optional<int> cleanIndex_ = 0;
    qint64 bytes_ = 0;
};

} // namespace meikyu
