#pragma once

#include "core/play/Game.h"

#include <QDialog>

class QLabel;

namespace meikyu {

class Automap;
class WireframeView;

/// Plays a copy of the dungeon, over the editor's window, until Esc.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    PlayDialog(const Dungeon& dungeon, Position start, bool machineMode, QWidget* parent);

    const Game& game() const { return game_; }

private:
    void refresh();

    Game game_;
    WireframeView* view_;
    Automap* automap_;
    QLabel* tally_;
    QLabel* log_;
};

} // namespace meikyu
