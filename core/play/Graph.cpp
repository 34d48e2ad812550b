#include "core/play/Graph.h"

#include <algorithm>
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

std::vector<int> Graph::components() const
{
    // Kosaraju's method: list the nodes as a depth-first search leaves them, and then search the
    // reversed graph from the last of them.
    std::vector<int> order;
    std::vector<int> nextLinks(nodeCount(), -1);
    for (int root = 0; root < nodeCount(); ++root) {
        if (nextLinks[root] >= 0)
            continue;
        nextLinks[root] = 0;
        for (std::vector<int> trail{root}; !trail.empty();) {
            const std::span<const int> links = linksFrom(trail.back());
            if (int& next = nextLinks[trail.back()]; next == int(links.size())) {
                order.push_back(trail.back());
                trail.pop_back();
            } else if (const int to = links[next++]; nextLinks[to] < 0) {
                nextLinks[to] = 0;
                trail.push_back(to);
            }
        }
    }

    const Graph back = reversed();
    std::vector<int> numbers(nodeCount(), -1);
    std::ranges::reverse(order);
    for (const int root : order) {
        for (std::vector<int> pending{root}; !pending.empty();) {
            const int node = pending.back();
            pending.pop_back();
            if (numbers[node] < 0) {
                numbers[node] = root;
                pending.insert(pending.end(), back.linksFrom(node).begin(),
                               back.linksFrom(node).end());
            }
        }
    }
    return numbers;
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
