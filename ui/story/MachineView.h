#pragma once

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
    /// Keys for the game to take, each once it is ready.
    void type(const QByteArray& keys) { keys_ += keys; }
    /// True once the game has taken every key, and waits for another.
    bool isIdle() const
    {
        return keys_.isEmpty() && held_ == pc8001::noKey && session_.mode() != engine::ModeBusy;
    }

    QSize sizeHint() const override { return {640, 480}; }

signals:
    /// The game has begun to wait for a key.
    void settled();

protected:
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    char machineKeyFor(const QKeyEvent& event) const;

    Session& session_;
    int speed_ = 1;
    QByteArray keys_;
    pc8001::Key held_ = pc8001::noKey;
    int lastMode_ = engine::ModeBusy;
    QByteArray screen_;
    QBasicTimer timer_;
    QElapsedTimer clock_;
};

} // namespace meikyu
