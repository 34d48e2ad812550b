#include "ui/document/Analysis.h"

#include "core/formats/ProjectCheck.h"

namespace meikyu {
namespace {

/// Up to this many cells, an analysis takes less time than a hand-over to another thread is worth.
constexpr int mostCellsAtOnce = 10'000;

/// Measuring packed floors or a program takes longer than a frame, however small the dungeon.
bool isQuickToAnalyse(const Project& project)
{
    return project.dungeon.cellCount() <= mostCellsAtOnce && !project.dungeon.story()
        && std::ranges::none_of(project.targets, [](const Target& target) {
               return target.packed || target.game || !target.programPath.isEmpty();
           });
}

std::shared_ptr<const Analysis::Result> analysed(Analysis::Result result, const Progress& progress)
{
    using Overlay = Analysis::Overlay;
    const Dungeon& dungeon = result.project.dungeon;
    const Position start = dungeon.start();
    result.report = checkProject(result.project, start, progress);
    if (result.overlay == Overlay::Distances || result.overlay == Overlay::Secrets)
        result.distances = distancesFrom(dungeon, start, FalseWalls::Used, progress);
    if (result.overlay == Overlay::Secrets)
        result.honestDistances = distancesFrom(dungeon, start, FalseWalls::Avoided, progress);
    if (result.overlay == Overlay::ShortestRoute)
        result.route = findRoute(dungeon, start, result.goal, progress);
    return std::make_shared<const Analysis::Result>(std::move(result));
}

} // namespace

Analysis::Analysis(const Document& document)
    : document_(document), result_(std::make_shared<const Result>())
{
    connect(&document_, &Document::changed, this, &Analysis::refresh);
    connect(&document_, &Document::cellChosen, this, &Analysis::refresh);
    connect(&programs_, &ProgramWatch::changed, this, [this] {
        requested_.reset();
        refresh();
    });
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
    return result_->project.dungeon.size() == document_.dungeon().size()
        && result_->project.dungeon.floorCount() == document_.dungeon().floorCount();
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
        && requested_->project == document_.project())
        return;
    programs_.follow(document_.project());
    requested_ = Result{document_.project(), overlay_, goal};

    const auto show = [this](const std::shared_ptr<const Result>& result) {
        result_ = result;
        emit updated();
    };
    if (isQuickToAnalyse(document_.project())) {
        background_.abandon();
        show(analysed(*requested_, {}));
    } else {
        background_.request([request = *requested_](
                                const Progress& progress) { return analysed(request, progress); },
                            show);
    }
}

} // namespace meikyu
