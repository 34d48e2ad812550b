#pragma once

#include "core/game/Playtest.h"
#include "ui/document/Background.h"

#include <QDialog>

class QWidget;

namespace meikyu {

/// Has a simple player play the game many times, and charts each floor.
class PlaytestDialog : public QDialog {
    Q_OBJECT

public:
    PlaytestDialog(const Dungeon& dungeon, QWidget* parent);

private:
    Background background_;
};

} // namespace meikyu
