#include "ui/story/MachineView.h"

#include "ui/views/MachineScreen.h"

#include <QClipboard>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <QPaintEvent>
#include <QPainter>
#include <QTimerEvent>

namespace meikyu {
namespace {

using namespace engine;
using namespace pc8001;

constexpr int frameMilliseconds = 16;
/// After a longer stall the game does not try to catch up.
constexpr qint64 longestFrame = 50;

} // namespace

MachineView::MachineView(Session& session) : session_(session), screen_(session.screen())
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(Tr::tr("The PC-8001's screen"));
    setMinimumSize(sizeHint() / 2);
    timer_.start(frameMilliseconds, Qt::PreciseTimer, this);
    clock_.start();
}

void MachineView::timerEvent(QTimerEvent* /*event*/)
{
    Machine& machine = session_.machine();
    const bool hadKey = held_ != noKey;
    machine.setKey(std::exchange(held_, noKey), false);
    if (!hadKey && !keys_.isEmpty() && session_.mode() != ModeBusy) {
        held_ = keyFor(keys_.front());
        keys_.remove(0, 1);
        machine.setKey(held_, true);
    }
    machine.run(std::clamp<qint64>(clock_.restart(), frameMilliseconds / 2, longestFrame) * speed_
                * tStatesPerSecond / 1000);

    if (QByteArray now = session_.screen(); now != screen_) {
        screen_ = std::move(now);
        update();
    }
    if (const int mode = session_.mode(); mode != ModeBusy) {
        // As on the machine, a step that was typed ahead does not answer a question.
        if (std::exchange(lastMode_, mode) == ModeMove && (mode == ModeAsk || mode == ModeFight))
            keys_.clear();
        emit settled();
    }
}

void MachineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    QRect place(QPoint(), sizeHint().scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    // Enlarged by whole steps first, the dots stay sharp and even at any size.
    const QImage image = imageOfScreen(screen_);
    const QSize pixels = place.size() * devicePixelRatio();
    const auto covering = [](int side, int wanted) { return (wanted + side - 1) / side * side; };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, image.scaled(covering(image.width(), pixels.width()),
                                          covering(image.height(), pixels.height())));
}

char MachineView::machineKeyFor(const QKeyEvent& event) const
{
    const bool isWalking = lastMode_ == ModeMove;
    switch (event.key()) {
    case Qt::Key_Up: return isWalking ? '8' : '\0';
    case Qt::Key_Down: return isWalking ? '2' : '\0';
    case Qt::Key_Left: return isWalking ? '4' : '\0';
    case Qt::Key_Right: return isWalking ? '6' : '\0';
    case Qt::Key_Return:
    case Qt::Key_Enter: return isWalking ? '5' : '\r';
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return '\b';
    case Qt::Key_Escape: return lastMode_ >= ModeBag ? '\x1B' : '\0';
    default: return event.key() < 0x80 ? char(event.key()) : '\0';
    }
}

void MachineView::keyPressEvent(QKeyEvent* event)
{
    const char key = machineKeyFor(*event);
    if (event->matches(QKeySequence::Paste) && lastMode_ == ModePasswordAsked)
        type(QGuiApplication::clipboard()->text().toLatin1().simplified());
    else if (keyFor(key) == noKey)
        event->ignore();
    else if (!event->isAutoRepeat() || isIdle())
        type({1, key});
}

} // namespace meikyu
