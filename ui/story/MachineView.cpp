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

char characterOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Up: return Keypad::up;
    case Qt::Key_Down: return Keypad::down;
    case Qt::Key_Left: return Keypad::left;
    case Qt::Key_Right: return Keypad::right;
    case Qt::Key_Return:
    case Qt::Key_Enter: return '\r';
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return '\b';
    case Qt::Key_Escape: return '\x1B';
    default: return event.key() < 0x80 ? char(event.key()) : '\0';
    }
}

} // namespace

MachineView::MachineView(Session& session)
    : session_(session), keypad_(session.machine(), build().mode), screen_(session.screen())
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(Tr::tr("The PC-8001's screen"));
    setMinimumSize(sizeHint() / 2);
    timer_.start(frameMilliseconds, Qt::PreciseTimer, this);
    clock_.start();
    keypad_.run(0); // So that it knows what the game is waiting for.
}

void MachineView::timerEvent(QTimerEvent* /*event*/)
{
    keypad_.run(std::clamp<qint64>(clock_.restart(), frameMilliseconds / 2, longestFrame) * speed_
                * tStatesPerSecond / 1000);

    if (QByteArray now = session_.screen(); now != screen_) {
        screen_ = std::move(now);
        update();
    }
    if (session_.mode() != ModeBusy)
        emit settled();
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

void MachineView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste) && keypad_.lastMode() == ModePasswordAsked) {
        for (const char character :
             QGuiApplication::clipboard()->text().toLatin1().simplified().replace(' ', ""))
            keypad_.press(character);
        return;
    }
    // Esc closes the game's own windows, which are the modes from ModeBag on. Otherwise it is left
    // for the dialog.
    const bool leaves = event->key() == Qt::Key_Escape && keypad_.lastMode() < ModeBag;
    event->setAccepted(!leaves && keypad_.press(characterOf(*event), event->isAutoRepeat()));
}

} // namespace meikyu
