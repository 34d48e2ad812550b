#pragma once

#include "core/edit/Area.h"
#include "core/model/Dungeon.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace meikyu {

/// Everything that an edit can change, and that undo brings back.
struct Snapshot {
    Dungeon dungeon;
    int floorIndex = 0; ///< The floor being edited.
    Area selection;

    /// The selection, or the whole floor if nothing is selected.
    Area selectionOrFloor() const { return selection.isEmpty() ? Area(dungeon.rect()) : selection; }

    const Floor& floor() const { return dungeon.floor(floorIndex); }
    Floor& editFloor() { return dungeon.editFloor(floorIndex); }
};

/// A project file as Meikyu last read or wrote it.
struct SavedFile {
    QString path; ///< Empty if the document has never been saved.
    quint64 fingerprint = 0;

    static SavedFile of(const QString& path, const QByteArray& bytes)
    {
        return {path, qHash(bytes)};
    }
    bool operator==(const SavedFile&) const = default;
};

/// The open dungeon, its history, and where the party stands. The party is always on the floor
/// being edited.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Snapshot&)>;

    Document();
    ~Document() override;

    /// What is shown: the draft while a stroke is under way.
    const Snapshot& current() const { return draft_ ? *draft_ : settled_; }
    /// The state that the history accounts for.
    const Snapshot& settled() const { return settled_; }
    const Dungeon& dungeon() const { return current().dungeon; }
    const Floor& floor() const { return current().floor(); }
    int floorIndex() const { return current().floorIndex; }

    /// Calls `refresh` now, and after each change for as long as `owner` lives.
    void watch(const QObject* owner, const std::function<void()>& refresh) const;

    /// Starts afresh with no history.
    void reset(const Dungeon& dungeon, const SavedFile& file = {});

    /// Makes one undo step, unless the dungeon stays the same. If `change` throws, nothing changes.
    void edit(const QString& label, const Change& change);

    /// Shows a stroke in progress. It becomes one undo step when it is committed, which any other
    /// change to the document does first.
    void showDraft(const QString& label, Snapshot draft);
    void commitDraft();
    void discardDraft();

    void undo();
    void redo();
    const QUndoStack& history() const { return history_; }

    Position party() const { return party_; }
    void moveParty(Position party);
    /// Goes to another floor, keeping the party out of its walls.
    void showFloor(int index);

    /// The cell last clicked, on the floor being edited.
    Position chosenCell() const;
    void chooseCell(QPoint cell);
    /// Goes to a cell's floor and chooses it.
    void showCell(Position cell);

    const SavedFile& file() const { return file_; }
    const QString& path() const { return file_.path; }
    /// The file's name, or the name suggested for it.
    QString title() const;
    void suggestTitle(const QString& title);
    bool isModified() const { return !history_.isClean(); }
    void markModified() { history_.resetClean(); }
    void markSaved(const SavedFile& file);

signals:
    /// Another dungeon was opened.
    void replaced();
    /// Anything in current() changed.
    void changed();
    /// A stroke was committed or discarded, or would have been had there been one.
    void draftEnded();
    void partyMoved();
    void cellChosen();
    /// The path, the title or the modified state changed.
    void fileChanged();

private:
    class Command;

    void record(const QString& label, const Snapshot& next);
    void restore(const Snapshot& snapshot);
    void keepPartyOnFloor();

    Snapshot settled_;
    std::optional<Snapshot> draft_;
    QString draftLabel_;
    QUndoStack history_;
    Position party_;
    QPoint chosenCell_;
    SavedFile file_;
    QString suggestedTitle_;
};

} // namespace meikyu
