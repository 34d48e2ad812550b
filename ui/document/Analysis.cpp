#include "ui/document/Analysis.h"

namespace meikyu {
namespace {

/// Up to this many cells, an analysis takes less time than a hand-over to another thread is worth.
constexpr int mostCellsAtOnce = 10'000;

std::shared_ptr<const Analysis::Result> analysed(Analysis::Result result)
{
    using Overlay = Analysis::Overlay;
    const Dungeon& dungeon = result.dungeon;
    const Position start = dungeon.start();
    result.report = checkDungeon(dungeon, start);
    if (result.overlay == Overlay::Distances || result.overlay == Overlay::Secrets)
        result.distances = distancesFrom(dungeon, start);
    if (result.overlay == Overlay::Secrets)
        result.honestDistances = distancesFrom(dungeon, start, FalseWalls::Avoided);
    if (result.overlay == Overlay::ShortestRoute)
        result.route = findRoute(dungeon, start, result.goal);
    return std::make_shared<const Analysis::Result>(std::move(result));
}

} // namespace

Analysis::Analysis(const Document& document)
    : document_(document), result_(std::make_shared<const Result>())
{
    connect(&document_, &Document::changed, this, &Analysis::refresh);
    connect(&document_, &Document::cellChosen, this, &Analysis::refresh);
    connect(&document_, &Document::replaced, this, [this] {
        // The last dungeon's problems must not be shown on this one while it is being checked.
        requested_.reset();
        result_ = std::make_shared<const Result>();
        refresh();
        emit updated();
    });
}

bool Analysis::fitsDocument() const
{
    return result_->dungeon.size() == document_.dungeon().size()
        && result_->dungeon.floorCount() == document_.dungeon().floorCount();
}

void Analysis::setOverlay(Overlay overlay)
{
    overlay_ = overlay;
    refresh();
}

void Analysis::refresh()
{
    const Position goal = overlay_ == Overlay::ShortestRoute ? document_.chosenCell() : Position();
    if (requested_ && requested_->overlay == overlay_ && requested_->goal.sameCell(goal)
        && requested_->dungeon == document_.dungeon())
        return;
    requested_ = Result{document_.dungeon(), overlay_, goal};

    const auto show = [this](const std::shared_ptr<const Result>& result) {
        result_ = result;
        emit updated();
    };
    if (document_.dungeon().cellCount() <= mostCellsAtOnce) {
        background_.abandon();
        show(analysed(*requested_));
    } else {
        background_.request([request = *requested_] { return analysed(request); }, show);
    }
}

} // namespace meikyu
