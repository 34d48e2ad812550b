#pragma once

#include "core/play/Playthrough.h"
#include "ui/document/Coordinates.h"

#include <QDialog>

class QLabel;

namespace meikyu {

class Automap;
class WireframeView;

/// Plays a copy of the dungeon, over the editor's window, until Esc.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    PlayDialog(const Dungeon& dungeon, Position start, Coordinates coordinates, bool machineMode,
               QWidget* parent);

    const Playthrough& playthrough() const { return playthrough_; }

private:
    void refresh();

    Playthrough playthrough_;
    Coordinates coordinates_;
    WireframeView* view_;
    Automap* automap_;
    QLabel* tally_;
    QLabel* log_;
};

} // namespace meikyu
