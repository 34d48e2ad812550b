#include "core/base/Error.h"
#include "core/play/checks/Checks.h"
#include "core/play/checks/Finders.h"

namespace meikyu::checks {
namespace {

template <typename IsFault>
Findings findLadders(const Survey& survey, const IsFault& isFault)
{
    const Dungeon& dungeon = survey.dungeon();
    return findCells(
        survey, [](Cell cell) { return isLadder(cell.kind()); },
        [&](Position ladder) {
            return !survey.mayChange(Spot::of(ladderEnd(dungeon, ladder)))
                && isFault(ladder, step(dungeon, ladder, Move::Climb));
        });
}

Findings findBlocked(const Survey& survey)
{
    return findLadders(survey,
                       [](Position, Step climb) { return climb.outcome == Outcome::Blocked; });
}

Findings findLone(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    return findLadders(survey, [&](Position ladder, Step climb) {
        return climb.moved() && dungeon.kind(climb.to) != partnerOf(dungeon.kind(ladder));
    });
}

void addPartner(Dungeon& dungeon, const Finding& finding)
{
    const Position end = ladderEnd(dungeon, finding.place);
    const Cell old = dungeon.cell(end);
    if (isOpen(old.kind()) && !isPlainFloor(old.kind()))
        throw Error(
            Tr::tr("The partner would replace what is at %1 (%2). Move that or the ladder first.")
                .arg(placeLabel(end), kindName(old.kind())));
    dungeon.setCell(
        end, (isOpen(old.kind()) ? old : Cell()).with(partnerOf(dungeon.kind(finding.place))));
}

constexpr const char* remedy = QT_TRANSLATE_NOOP("Tr", "Add the partner ladder");

} // namespace

const Check ladderIntoWall{
    "ladder-into-wall", Severity::Error, QT_TRANSLATE_NOOP("Tr", "This ladder leads into a wall"),
    findBlocked,        remedy,          addPartner};
const Check loneLadder{"ladder-unpaired",
                       Severity::Warning,
                       QT_TRANSLATE_NOOP("Tr", "This ladder has no partner"),
                       findLone,
                       remedy,
                       addPartner};

} // namespace meikyu::checks
