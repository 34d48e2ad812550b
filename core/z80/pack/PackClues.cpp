#include "core/z80/pack/PackClues.h"

#include "core/base/Bytes.h"

#include <vector>

namespace meikyu::z80::pack {
namespace {

using namespace clue;

// These suit the standard layout. Under another, they only make worse clues.
constexpr int zoneKindCount = 4;
constexpr int firstWallKind = 8;

constexpr int pairChoices = 3;

/// Keeps the clues up to date on a walk through one floor.
class Tracker {
public:
    explicit Tracker(QSize size) : size_(size), trail_(trailLength(size))
    {
        std::iota(clues_.begin(), clues_.begin() + numberCount, 0);
    }

    const Clues& clues() const { return clues_; }

    void enter(int x, int y)
    {
        set(Column, x);
        set(ColumnsLeft, size_.width() - x);
        set(Row, y);
        set(RowsLeft, size_.height() - y);
        set(Parity, x % 2 + y % 2 * 2);
        rankNeighbours(zone, LikelyZone, OtherZone);
        rankNeighbours(pair, LikelyPair, OtherPair);
    }

    void learn(Field field, int value)
    {
        switch (field) {
        case NorthEdge: return set(here + north, value);
        case WestEdge: return set(here + west, value);
        case CellKind: return learnKind(value);
        default: return learnColour(value);
        }
    }

    void leave()
    {
        std::copy_n(&clues_[here], recordSize, trail_[oldest_].begin());
        oldest_ = (oldest_ + 1) % trail_.size();
        std::copy(&clues_[here], &clues_[upRight + recordSize], &clues_[left]);
        std::ranges::copy(trail_[oldest_], &clues_[upRight]);
    }

private:
    void set(int index, int value) { clues_[index] = quint8(value); }
    int colourShift() const { return clues_[here + kind] >= firstWallKind ? 4 : 0; }

    /// Areas tend to be rectangles, so a change in the row above is likely to recur in this one.
    void rankNeighbours(int part, int likely, int other)
    {
        const bool changesAbove = clues_[up + part] != clues_[upLeft + part];
        set(likely, clues_[(changesAbove ? up : left) + part]);
        set(other, clues_[(changesAbove ? left : up) + part]);
    }

    void setPair(int value)
    {
        set(here + pair, value);
        if (value != clues_[left + pair])
            set(FormerPair, clues_[left + pair]);
    }

    void learnKind(int value)
    {
        set(here + kind, value);
        set(here + zone, value < zoneKindCount ? value : clues_[LikelyZone]);
        for (int choice = 0; choice < pairChoices; ++choice)
            set(LikelyColour + choice, clues_[LikelyPair + choice] >> colourShift() & 15);
    }

    /// The cell joins the first pair that has its colour, or else alters the likely one.
    void learnColour(int value)
    {
        for (int choice = 0; choice < pairChoices; ++choice) {
            if (clues_[LikelyColour + choice] == value)
                return setPair(clues_[LikelyPair + choice]);
        }
        const int change = (value ^ clues_[LikelyColour]) << colourShift();
        setPair(clues_[LikelyPair] ^ change);
    }

    QSize size_;
    Clues clues_{};
    std::vector<std::array<quint8, recordSize>> trail_;
    std::size_t oldest_ = 0;
};

} // namespace

int trailLength(QSize size)
{
    return std::max(size.width() - 1, 1);
}

void forEachSample(const QByteArray& floor, QSize size,
                   const std::function<void(Field, const Sample&)>& visit)
{
    Tracker tracker(size);
    const auto take = [&](Field field, int value) {
        visit(field, {tracker.clues(), quint8(value)});
        tracker.learn(field, value);
    };
    const int area = size.width() * size.height();
    for (int cell = 0; cell < area; ++cell) {
        tracker.enter(cell % size.width(), cell / size.width());
        if (floor.size() > area) {
            take(NorthEdge, byteAt(floor, area + cell) / 16);
            take(WestEdge, byteAt(floor, area + cell) % 16);
        }
        take(CellKind, byteAt(floor, cell) / 16);
        take(CellColour, byteAt(floor, cell) % 16);
        tracker.leave();
    }
}

} // namespace meikyu::z80::pack
