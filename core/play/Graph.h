#pragma once

#include "core/base/Progress.h"

#include <functional>
#include <span>
#include <vector>

namespace meikyu {

/// Nodes numbered from 0, and one-way links between them. It is built a node at a time.
class Graph {
public:
    int nodeCount() const { return int(starts_.size()) - 1; }
    /// Adds the next node, with no links yet.
    void addNode() { starts_.push_back(starts_.back()); }
    /// Adds a link from the newest node. The node that it leads to may be added later.
    void addLink(int to)
    {
        ends_.push_back(to);
        ++starts_.back();
    }

    std::span<const int> linksFrom(int node) const
    {
        return {ends_.data() + starts_[node], ends_.data() + starts_[node + 1]};
    }

    /// The same nodes, with every link turned round.
    Graph reversed(const Progress& progress = {}) const;

    /// For each node a number below nodeCount(), which it shares with just those that it both
    /// reaches and is reached from.
    std::vector<int> components() const;

    /// Marks the `seeds`, and each node that links lead to from them. If `mayEnter` is given, the
    /// search keeps to the nodes that it accepts.
    std::vector<bool> reachedFrom(std::vector<int> seeds, const Progress& progress = {},
                                  const std::function<bool(int)>& mayEnter = {}) const;

private:
    std::vector<int> starts_{0}; ///< Where each node's links begin in `ends_`, and then its size.
    std::vector<int> ends_;
};

} // namespace meikyu
