#pragma once

#include "core/game/Pilot.h"
#include "core/game/Session.h"
#include "ui/document/Coordinates.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QWidget;

namespace meikyu {

class FieldTable;
class LiveMap;
class MachineView;

/// Plays a story on the built-in machine, over the editor's window, until Esc. Beside the screen
/// are the real map and the game's state, which can be changed.
class GameDialog : public QDialog {
    Q_OBJECT

public:
    /// The block is the dungeon's. Throws an Error if it cannot be played.
    GameDialog(const Dungeon& dungeon, const GameBlock& block, Coordinates coordinates,
               QWidget* parent);

    Session& session() { return session_; }
    MachineView& view() { return *view_; }

    /// Begins the game, and makes the path's steps. What they point to must outlive the dialog.
    void follow(const Path& path);
    bool isFollowing() const { return pilot_ || !path_.isEmpty(); }

private:
    /// Gives the game the path's next key.
    void steer();
    FieldTable* makeBagTable();
    FieldTable* makeFlagTable();
    QWidget* makeStateTables();
    /// The game is told of the change, and takes it up when it next waits for a move.
    void change(const std::function<void(engine::State&)>& edit);
    void refresh();

    Plot plot_;
    Session session_;
    Coordinates coordinates_;
    MachineView* view_;
    LiveMap* map_;
    QLabel* place_;
    QList<FieldTable*> tables_;
    QByteArray stateShown_;
    QLabel* help_;
    Path path_; ///< The steps still to be made.
    std::optional<Pilot> pilot_;
    QTimer pace_;
};

} // namespace meikyu
