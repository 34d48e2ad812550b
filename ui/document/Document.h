#pragma once

#include "core/formats/Overwrite.h"
#include "ui/document/Coordinates.h"
#include "ui/document/History.h"

#include <QObject>

#include <functional>

namespace meikyu {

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

/// The open project, its history, and where the party stands. The party is always on the floor
/// being edited.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Snapshot&)>;

    Document();

    /// What is shown: the draft while a stroke is under way.
    const Snapshot& current() const { return draft_ ? *draft_ : settled_; }
    /// The state that the history accounts for.
    const Snapshot& settled() const { return settled_; }
    const Project& project() const { return current(); }
    const Dungeon& dungeon() const { return current().dungeon; }
    const Floor& floor() const { return current().floor(); }
    int floorIndex() const { return current().floorIndex; }

    /// Calls `refresh` now, and after each change for as long as `owner` lives.
    void watch(const QObject* owner, const std::function<void()>& refresh) const;

    /// Starts afresh with no history. From then on the dungeon has a chosen start, which stays put.
    void reset(const Project& project, const SavedFile& file = {});

    /// Makes one undo step, unless the project stays the same. If `change` throws, nothing changes.
    void edit(const QString& label, const Change& change);

    /// Shows a stroke in progress. It becomes one undo step when it is committed, which any other
    /// change to the document does first.
    void showDraft(const QString& label, Snapshot draft);
    void commitDraft();
    void discardDraft();

    void undo();
    void redo();
    /// Undoes or redoes steps until `index` of them are done.
    void goToStep(int index);
    const History& history() const { return history_; }
    /// Makes a change that undo cannot take back, by making it to every step.
    void rewriteHistory(const Change& change);

    /// Has the window show a text until the next edit.
    void announce(const QString& text) { emit announced(coordinates().retold(text)); }

    Coordinates coordinates() const { return {dungeon().height(), countsFromBottom_}; }
    void setCountsFromBottom(bool fromBottom);

    Position party() const { return party_; }
    void moveParty(Position party);
    /// Goes to another floor, keeping the party out of its walls.
    void showFloor(int index);

    /// The cell last clicked, on the floor being edited.
    Position chosenCell() const;
    /// With a side, it is that edge of the cell whose script is edited.
    void chooseCell(QPoint cell, std::optional<Direction> side = {});
    std::optional<Direction> chosenSide() const { return chosenSide_; }
    Spot chosenSpot() const { return dungeon().spotAt(chosenCell(), chosenSide_); }
    void showSpot(Spot spot);
    /// Goes to a cell's floor and chooses it.
    void showCell(Position cell);

    const SavedFile& file() const { return file_; }
    const QString& path() const { return file_.path; }
    const Home& home() const { return home_; }
    /// The file's name, or the name suggested for it.
    QString title() const;
    void suggestTitle(const QString& title);
    bool isModified() const { return !history_.isClean(); }
    void markModified();
    void markSaved(const SavedFile& file);

signals:
    /// Another dungeon was opened.
    void replaced();
    /// Anything in current() changed.
    void changed();
    /// A stroke was committed or discarded, or would have been had there been one.
    void draftEnded();
    /// A step was made, undone or redone.
    void historyChanged();
    void announced(const QString& text);
    void partyMoved();
    void cellChosen();
    /// The path, the title or the modified state changed.
    void fileChanged();

private:
    void record(const QString& label, Snapshot next);
    void restore(const Snapshot& snapshot);
    void showStep(const Snapshot& snapshot);
    void keepPartyOnFloor();

    Snapshot settled_;
    std::optional<Snapshot> draft_;
    QString draftLabel_;
    History history_;
    Position party_;
    QPoint chosenCell_;
    std::optional<Direction> chosenSide_;
    bool countsFromBottom_ = false;
    SavedFile file_;
    Home home_;
    QString suggestedTitle_;
};

/// Losses as the text of a notice, with the first few in full and the rest counted.
QString lossesText(const QStringList& losses);

} // namespace meikyu
