#pragma once

#include "core/model/Dungeon.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace meikyu {

/// Everything that an edit can change, and that undo brings back.
struct Snapshot {
    Dungeon dungeon;
    int floorIndex = 0; ///< The floor being edited.

    const Floor& floor() const { return dungeon.floor(floorIndex); }
    Floor& editFloor() { return dungeon.editFloor(floorIndex); }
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

    /// Starts afresh with no history. `path` is the project file, or empty if there is none yet.
    void reset(const Dungeon& dungeon, const QString& path = {});

    /// Makes one undo step. If `change` throws, nothing has changed.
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

    const QString& path() const { return path_; }
    /// The file's name, or the name suggested for it.
    QString title() const;
    void suggestTitle(const QString& title);
    bool isModified() const { return !history_.isClean(); }
    void markModified() { history_.resetClean(); }
    void markSaved(const QString& path);

signals:
    /// Another dungeon was opened.
    void replaced();
    /// Anything in current() changed.
    void changed();
    /// A stroke was committed or discarded, or would have been had there been one.
    void draftEnded();
    void partyMoved();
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
    QString path_;
    QString suggestedTitle_;
};

} // namespace meikyu
