#pragma once

#include "core/game/Keypad.h"
#include "core/game/Session.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

class QKeyEvent;
class QPaintEvent;
class QTimerEvent;

namespace meikyu {

/// Runs a game on the built-in machine in real time, shows its screen, and gives it the keys.
class MachineView : public QWidget {
    Q_OBJECT

public:
    explicit MachineView(Session& session);

    /// How many times as fast as the real machine.
    void setSpeed(int speed) { speed_ = speed; }
    int speed() const { return speed_; }
    Keypad& keypad() { return keypad_; }
    bool isIdle() const { return keypad_.isIdle(); }

    QSize sizeHint() const override { return {640, 480}; }

signals:
    /// The game has begun to wait for a key.
    void settled();

protected:
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Session& session_;
    int speed_ = 1;
    Keypad keypad_;
    QByteArray screen_;
    QBasicTimer timer_;
    QElapsedTimer clock_;
};

} // namespace meikyu
