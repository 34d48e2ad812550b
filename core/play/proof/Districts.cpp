#include "core/play/proof/Districts.h"

#include "core/play/Graph.h"

#include <set>

namespace meikyu::proof {
namespace {

bool isAlwaysFree(const Passage& passage)
{
    return passage.isFree() && passage.guards.empty();
}

/// Two landings of one warp in one district are the same to the proof.
bool areTwins(const Districts::Exit& a, const Districts::Exit& b)
{
    const Passage& x = *a.passage;
    const Passage& y = *b.passage;
    return a.to == b.to && x.isSameStepAs(y) && x.wins == y.wins && x.reliance == y.reliance
        && x.guards == y.guards && x.effects == y.effects && x.scripts == y.scripts
        && x.entered == y.entered;
}

} // namespace

Districts::Districts(const Passages& passages, int startCell, Budget& budget)
    : passages_(passages), startCell_(startCell), ofCell_(passages.cellCount(), -1)
{
    mergeCells();
    listExits(budget);
}

void Districts::mergeCells()
{
    Graph free;
    std::vector<int> cells{startCell_}; // Those that the party can come to, with repeats.
    for (int cell = 0; cell < passages_.cellCount(); ++cell) {
        free.addNode();
        for (const Passage& passage : passages_.from(cell)) {
            cells.push_back(passage.to);
            if (isAlwaysFree(passage))
                free.addLink(passage.to);
        }
    }
    const std::vector<int> components = free.components();
    std::vector<int> numbers(components.size(), -1);
    for (const int cell : cells) {
        if (ofCell_[cell] >= 0)
            continue;
        int& number = numbers[components[cell]];
        if (number < 0) {
            number = int(cellCounts_.size());
            cellCounts_.push_back(0);
        }
        ofCell_[cell] = number;
        ++cellCounts_[number];
    }
}

void Districts::listExits(Budget& budget)
{
    std::vector<std::vector<Exit>> lists(cellCounts_.size());
    std::set<std::pair<int, int>> usedItems;
    for (const Passage& passage : passages_.all()) {
        if (isInner(passage) || passage.isBlocked())
            continue;
        const Exit exit{&passage, of(passage.from), of(passage.to)};
        std::vector<Exit>& list = lists[exit.from];
        // An item can be used as well on one cell of a district as on another.
        if (passage.item && !usedItems.emplace(exit.from, *passage.item).second)
            continue;
        // The passages of one step come together, so any twin is at the list's end.
        const auto others = std::find_if(list.rbegin(), list.rend(), [&](const Exit& other) {
            return !other.passage->isSameStepAs(passage);
        });
        budget.work(others - list.rbegin());
        if (std::none_of(list.rbegin(), others,
                         [&](const Exit& other) { return areTwins(exit, other); }))
            list.push_back(exit);
    }
    for (const std::vector<Exit>& list : lists) {
        firstExits_.push_back(int(exits_.size()));
        exits_.insert(exits_.end(), list.begin(), list.end());
    }
    firstExits_.push_back(int(exits_.size()));
}

bool Districts::isInner(const Passage& passage) const
{
    return passage.effects.empty() && !passage.wins && passage.guards.empty()
        && of(passage.from) == of(passage.to);
}

} // namespace meikyu::proof
