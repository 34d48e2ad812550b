#pragma once

#include "core/play/Check.h"

// The two shapes that most checks take: single cells, and regions.

namespace meikyu::checks {

/// A finding for each cell at fault. `mayBe(Cell)` is a quick first test.
template <typename MayBe, typename IsFault>
Findings findCells(const Survey& survey, const MayBe& mayBe, const IsFault& isFault)
{
    Findings findings;
    forEachCell(survey.dungeon(), mayBe, [&](Position cell) {
        survey.progress().stopIfCancelled();
        if (isFault(cell))
            findings << Finding{cell};
    });
    return findings;
}

/// Gathers cells into regions: sets of cells at fault that join each other.
class Regions {
public:
    enum class Joined : std::uint8_t { SideBySide, ByAStep };

    Regions(const Survey& survey, Joined joined)
        : dungeon_(survey.dungeon()), progress_(survey.progress()), joined_(joined)
    {}

    /// Adds the region round `seed`, unless the seed is not at fault or is in a region already.
    template <typename IsFault>
    void grow(Position seed, const IsFault& isFault)
    {
        if (!isFault(seed) || !claim(seed))
            return;
        Finding finding{seed.turnedTo(Direction::North)};
        spread({seed}, [&](Position cell, int /*round*/, const auto& add) {
            progress_.stopIfCancelled();
            finding.region << dungeon_.indexOf(cell);
            forEachNeighbour(cell, [&](Position next) {
                if (isFault(next) && claim(next))
                    add(next);
            });
        });
        findings_ << finding;
    }

    const Findings& findings() const { return findings_; }

private:
    bool claim(Position cell)
    {
        if (!taken_)
            taken_.emplace(dungeon_);
        return std::exchange((*taken_)[cell], 1) == 0;
    }

    template <typename Visit>
    void forEachNeighbour(Position cell, const Visit& visit) const
    {
        if (joined_ == Joined::ByAStep) {
            forEachLinkFrom(dungeon_, cell, [&](const Link& link) { visit(link.entered); });
            forEachWalkerInto(dungeon_, cell, visit);
            return;
        }
        for (const Direction direction : allDirections) {
            if (dungeon_.contains(cell.moved(direction)))
                visit(cell.moved(direction));
        }
    }

    const Dungeon& dungeon_;
    const Progress& progress_;
    Joined joined_;
    std::optional<CellMap<std::uint8_t>> taken_;
    Findings findings_;
};

} // namespace meikyu::checks
