#pragma once

#include "core/play/proof/Passages.h"

namespace meikyu::proof {

/// Merges the cells that the party moves between freely. Within a district it can go from any cell
/// to any other whatever the variables are, and change none, so which one it is on does not matter.
class Districts {
public:
    Districts(const Passages& passages, int startCell, Budget& budget);

    struct Exit {
        const Passage* passage;
        int from;
        int to;
    };

    const Passages& passages() const { return passages_; }
    int count() const { return int(firstExits_.size()) - 1; }
    int start() const { return ofCell_[startCell_]; }
    /// -1 for a cell that no passage leads to.
    int of(int cell) const { return ofCell_[cell]; }
    int cellCountOf(int district) const { return cellCounts_[district]; }

    /// The passages that leave a district or depend on the variables, in the order of the
    /// districts.
    const std::vector<Exit>& exits() const { return exits_; }
    std::span<const Exit> exitsOf(int district) const
    {
        return {exits_.data() + firstExits_[district], exits_.data() + firstExits_[district + 1]};
    }
    int indexOf(const Exit& exit) const { return int(&exit - exits_.data()); }

    /// True for a passage that is no exit, and so can be taken whenever its district is reached.
    bool isInner(const Passage& passage) const;

private:
    void mergeCells();
    void listExits(Budget& budget);

    const Passages& passages_;
    int startCell_;
    std::vector<int> ofCell_;
    std::vector<int> cellCounts_;
    std::vector<Exit> exits_;
    std::vector<int> firstExits_; ///< Where each district's begin in `exits_`, and then its size.
};

} // namespace meikyu::proof
