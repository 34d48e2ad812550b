#include "ui/document/Document.h"

#include <QFileInfo>

#include <climits>

namespace meikyu {
namespace {

/// `wanted` if the party can stand there; otherwise the nearest open cell of its floor.
Position nearestStandingPlace(const Dungeon& dungeon, Position wanted)
{
    if (dungeon.contains(wanted) && dungeon.kind(wanted) != Kind::Wall)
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

/// The only undo command. Snapshots share all the floors that an edit left alone.
class Document::Command : public QUndoCommand {
public:
    Command(const QString& label, Document& document, Snapshot after)
        : QUndoCommand(label), document_(document), before_(document.settled_),
          after_(std::move(after))
    {}

    void undo() override { document_.restore(before_); }
    void redo() override { document_.restore(after_); }

private:
    Document& document_;
    Snapshot before_;
    Snapshot after_;
};

Document::Document() : party_(settled_.dungeon.start())
{
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
}

Document::~Document()
{
    history_.disconnect();
}

void Document::watch(const QObject* owner, const std::function<void()>& refresh) const
{
    connect(this, &Document::changed, owner, refresh);
    refresh();
}

void Document::reset(const Dungeon& dungeon, const SavedFile& file)
{
    discardDraft();
    party_ = dungeon.start();
    settled_ = {dungeon, party_.floor};
    chosenCell_ = party_.point();
    file_ = file;
    suggestedTitle_.clear();
    history_.clear();
    emit replaced();
    emit changed();
    emit partyMoved();
    emit fileChanged();
}

void Document::edit(const QString& label, const Change& change)
{
    commitDraft();
    Snapshot next = settled_;
    change(next);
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
    history_.undo();
}

void Document::redo()
{
    commitDraft();
    history_.redo();
}

void Document::moveParty(Position party)
{
    if (party == party_ || !dungeon().contains(party))
        return;
    if (party.floor != floorIndex()) {
        commitDraft();
        party_ = party;
        settled_.floorIndex = party.floor;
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

void Document::chooseCell(QPoint cell)
{
    if (!dungeon().rect().contains(cell))
        return;
    chosenCell_ = cell;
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

void Document::markSaved(const SavedFile& file)
{
    file_ = file;
    history_.setClean();
    emit fileChanged();
}

void Document::record(const QString& label, const Snapshot& next)
{
    if (next.dungeon == settled_.dungeon)
        restore(next);
    else
        history_.push(new Command(label, *this, next));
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

} // namespace meikyu
