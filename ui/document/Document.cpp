#include "ui/document/Document.h"

#include "core/base/Error.h"
#include "core/edit/Losses.h"

#include <QFileInfo>

#include <climits>

namespace meikyu {
namespace {

/// `wanted` if the party can stand there; otherwise the nearest open cell of its floor.
Position nearestStandingPlace(const Dungeon& dungeon, Position wanted)
{
    if (dungeon.contains(wanted) && !isSolid(dungeon.kind(wanted)))
        return wanted;
    Position best = Position::at({}, wanted.floor);
    int bestDistance = INT_MAX;
    forEachPoint(dungeon.rect(), [&](QPoint point) {
        const int distance = (point - wanted.point()).manhattanLength();
        if (distance < bestDistance && isOpen(dungeon.floor(wanted.floor).at(point).kind())) {
            best = Position::at(point, wanted.floor);
            bestDistance = distance;
        }
    });
    return facingAWayOn(dungeon, best);
}

} // namespace

Document::Document() : party_(settled_.dungeon.start()) {}

void Document::watch(const QObject* owner, const std::function<void()>& refresh) const
{
    connect(this, &Document::changed, owner, refresh);
    refresh();
}

void Document::reset(const Project& project, const SavedFile& file)
{
    discardDraft();
    party_ = project.dungeon.start();
    settled_ = {project, party_.floor};
    settled_.dungeon.setStart(party_);
    home_ = file.path.isEmpty() ? Home() : Home::of(file.path);
    chosenCell_ = party_.point();
    chosenSide_.reset();
    file_ = file;
    suggestedTitle_.clear();
    history_ = {};
    emit replaced();
    emit historyChanged();
    emit changed();
    emit partyMoved();
    emit fileChanged();
}

void Document::edit(const QString& label, const Change& change)
{
    commitDraft();
    Snapshot next = settled_;
    try {
        change(next);
    } catch (const Error& error) {
        throw Error(coordinates().retold(error.text()));
    }
    record(label, next);
}

void Document::showDraft(const QString& label, Snapshot draft)
{
    draft_ = std::move(draft);
    draftLabel_ = label;
    emit changed();
}

void Document::commitDraft()
{
    if (const std::optional<Snapshot> draft = std::exchange(draft_, std::nullopt))
        record(draftLabel_, *draft);
    emit draftEnded();
}

void Document::discardDraft()
{
    if (std::exchange(draft_, std::nullopt))
        emit changed();
    emit draftEnded();
}

void Document::undo()
{
    commitDraft();
    goToStep(history_.index() - 1);
}

void Document::redo()
{
    commitDraft();
    goToStep(history_.index() + 1);
}

void Document::goToStep(int index)
{
    commitDraft();
    if (index >= 0 && index <= history_.count() && index != history_.index())
        showStep(history_.moveTo(index));
}

void Document::rewriteHistory(const Change& change)
{
    commitDraft();
    history_.rewrite(change);
    change(settled_);
    emit changed();
}

void Document::setCountsFromBottom(bool fromBottom)
{
    countsFromBottom_ = fromBottom;
    emit changed();
}

void Document::moveParty(Position party)
{
    if (party == party_ || !dungeon().contains(party))
        return;
    if (party.floor != floorIndex()) {
        commitDraft();
        party_ = party;
        settled_.floorIndex = party.floor;
        settled_.floating.reset();
        chosenSide_.reset();
        emit changed();
    }
    party_ = party;
    emit partyMoved();
}

void Document::showFloor(int index)
{
    if (index != floorIndex() && index >= 0 && index < dungeon().floorCount())
        moveParty(
            nearestStandingPlace(dungeon(), Position::at(party_.point(), index, party_.facing)));
}

Position Document::chosenCell() const
{
    return Position::at(dungeon().rect().contains(chosenCell_) ? chosenCell_ : party_.point(),
                        floorIndex(), party_.facing);
}

void Document::showSpot(Spot spot)
{
    showFloor(spot.floor);
    chooseCell(spot.point, spot.side());
}

void Document::chooseCell(QPoint cell, std::optional<Direction> side)
{
    if (!dungeon().rect().contains(cell))
        return;
    chosenCell_ = cell;
    chosenSide_ = side;
    emit cellChosen();
}

void Document::showCell(Position cell)
{
    showFloor(cell.floor);
    chooseCell(cell.point());
}

QString Document::title() const
{
    if (!path().isEmpty())
        return QFileInfo(path()).fileName();
    return suggestedTitle_.isEmpty() ? Tr::tr("Untitled") : suggestedTitle_;
}

void Document::suggestTitle(const QString& title)
{
    suggestedTitle_ = title;
    emit fileChanged();
}

void Document::markModified()
{
    history_.setClean(false);
    emit fileChanged();
}

void Document::markSaved(const SavedFile& file)
{
    const Home old = std::exchange(home_, Home::of(file.path));
    if (old.projectPath.isEmpty()) {
        for (const Target& target : std::as_const(settled_.targets))
            old.receipts.handOver(target.path, home_.receipts);
    }
    file_ = file;
    history_.setClean(true);
    emit fileChanged();
}

void Document::record(const QString& label, Snapshot next)
{
    const QStringList losses = next.losses ? *std::exchange(next.losses, std::nullopt)
                                           : lossesBetween(settled_.dungeon, next.dungeon);
    // Floating cells are dropped by any change to the dungeon but their own.
    if (next.floating && next.dungeon != settled_.dungeon
        && next.floating->dropped().dungeon != next.dungeon)
        next.floating.reset();
    next.dungeon.setStart(next.dungeon.start());
    if (next.project() == settled_.project()) {
        restore(next);
        return;
    }
    const Coordinates before{settled_.dungeon.height(), countsFromBottom_};
    history_.push(label, settled_, next);
    showStep(next);
    if (!losses.isEmpty())
        emit announced(before.retold(lossesText(losses)));
}

void Document::showStep(const Snapshot& snapshot)
{
    restore(snapshot);
    emit historyChanged();
    emit fileChanged();
}

void Document::restore(const Snapshot& snapshot)
{
    settled_ = snapshot;
    const Position before = party_;
    keepPartyOnFloor();
    emit changed();
    if (party_ != before)
        emit partyMoved();
}

void Document::keepPartyOnFloor()
{
    if (party_.floor != floorIndex() || !dungeon().contains(party_))
        party_ = nearestStandingPlace(dungeon(),
                                      Position::at(party_.point(), floorIndex(), party_.facing));
}

QString lossesText(const QStringList& losses)
{
    constexpr int mostNamed = 30;
    QStringList lines = losses.mid(0, mostNamed);
    if (losses.size() > mostNamed)
        lines << Tr::tr("…and %1 more.").arg(losses.size() - mostNamed);
    return lines.join('\n');
}

} // namespace meikyu
