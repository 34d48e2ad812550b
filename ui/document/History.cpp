#include "ui/document/History.h"

#include <QSet>

namespace meikyu {
namespace {

/// An event, with its node in the floor's map.
constexpr qint64 bytesPerEvent = sizeof(Event) + 48;

/// The memory that only `before` uses, once `after` has taken its place.
qint64 bytesLeftBehind(const Snapshot& before, const Snapshot& after)
{
    QSet<const void*> kept;
    const auto eventsOf = [](const Floor& floor) {
        return floor.events().isEmpty() ? nullptr : &floor.events().first();
    };
    const auto scriptsOf = [](const Floor& floor) {
        return floor.storyEvents().isEmpty() ? nullptr : &floor.storyEvents().first();
    };
    for (const Floor& floor : after.dungeon.floors())
        kept << floor.cells().constData() << floor.edges().constData() << eventsOf(floor)
             << scriptsOf(floor);
    const auto unlessKept = [&](const void* storage, qint64 size) {
        return kept.contains(storage) ? 0 : size;
    };

    qint64 bytes = 2 * qint64(sizeof(Snapshot)) + before.selection.bytes();
    if (const std::optional<Floating>& floating = before.floating)
        bytes += floating->clip().pieces.size() * qint64(sizeof(Clip::Piece));
    for (const Floor& floor : before.dungeon.floors())
        bytes += qint64(sizeof(Floor)) + unlessKept(floor.cells().constData(), floor.cells().size())
               + unlessKept(floor.edges().constData(), floor.edges().size())
               + unlessKept(eventsOf(floor), floor.events().size() * bytesPerEvent)
               + unlessKept(scriptsOf(floor), floor.storyEvents().size() * bytesPerEvent);
    return bytes;
}

} // namespace

QString History::labelOf(int step) const
{
    return step >= 0 && step < count() ? steps_[step].label : QString();
}

void History::push(const QString& label, const Snapshot& before, const Snapshot& after)
{
    for (; canRedo(); steps_.pop_back())
        bytes_ -= steps_.back().bytes;
    if (cleanIndex_ > index_)
        cleanIndex_.reset();

    steps_.push_back({label, before, after, bytesLeftBehind(before, after)});
    bytes_ += steps_.back().bytes;
    ++index_;
    while (bytes_ > budget && count() > 1)
        forgetOldest();
}

const Snapshot& History::moveTo(int index)
{
    const bool undoes = index < std::exchange(index_, index);
    return undoes ? steps_[index].before : steps_[index - 1].after;
}

void History::rewrite(const std::function<void(Snapshot&)>& change)
{
    for (Step& step : steps_) {
        change(step.before);
        change(step.after);
    }
}

void History::forgetOldest()
{
    bytes_ -= steps_.front().bytes;
    steps_.pop_front();
    --index_;
    cleanIndex_ = cleanIndex_ > 0 ? std::optional(*cleanIndex_ - 1) : std::nullopt;
}

} // namespace meikyu
