#include "core/play/Graph.h"

#include <numeric>

namespace meikyu {

Graph Graph::reversed(const Progress& progress) const
{
    // A counting sort of the links by the node that they lead to. Each node's start is first put at
    // its end, and moves back as its links are filled in.
    Graph result;
    result.starts_.assign(starts_.size(), 0);
    for (const int to : ends_)
        ++result.starts_[to];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.ends_.resize(ends_.size());
    for (int from = 0; from < nodeCount(); ++from) {
        progress.stopIfCancelled();
        for (const int to : linksFrom(from))
            result.ends_[--result.starts_[to]] = from;
    }
    return result;
}

std::vector<bool> Graph::reachedFrom(std::vector<int> seeds, const Progress& progress,
                                     const std::function<bool(int)>& mayEnter) const
{
    std::vector<bool> reached(nodeCount());
    for (const int seed : seeds)
        reached[seed] = true;
    for (std::vector<int> pending = std::move(seeds); !pending.empty();) {
        progress.stopIfCancelled();
        const int from = pending.back();
        pending.pop_back();
        for (const int to : linksFrom(from)) {
            if (!reached[to] && (!mayEnter || mayEnter(to))) {
                reached[to] = true;
                pending.push_back(to);
            }
        }
    }
    return reached;
}

} // namespace meikyu
