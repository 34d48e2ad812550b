#pragma once

#include "core/play/proof/Budget.h"
#include "core/play/proof/Passage.h"
#include "core/play/proof/Relevance.h"

#include <span>

namespace meikyu::proof {

/// Every way in which each step can go, from each cell that could be reached if all guards held.
/// They are found by running the rules with each answer to each question that those ask.
class Passages {
public:
    /// Throws OutOfBudget.
    Passages(const Plot& plot, const Relevance& relevance, Budget& budget);

    const std::vector<Passage>& all() const { return all_; }
    std::span<const Passage> from(int cell) const
    {
        return std::span(all_).subspan(spans_[cell].first, spans_[cell].second);
    }
    int cellCount() const { return int(spans_.size()); }
    int indexOf(const Passage& passage) const { return int(&passage - all_.data()); }

    using Walk = std::vector<const Passage*>;
    /// The fewest free steps from a cell to any for which `isGoal` holds. With `leastReliable`,
    /// they may be of that kind too.
    std::optional<Walk> walk(const Variables& values, int start,
                             const std::function<bool(int)>& isGoal,
                             Reliance leastReliable = Reliance::Sure) const;

private:
    std::vector<Passage> all_;
    std::vector<std::pair<int, int>> spans_; ///< By cell: the first, and how many.
};

} // namespace meikyu::proof
