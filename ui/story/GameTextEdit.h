#pragma once

#include "core/game/Engine.h"

#include <QPlainTextEdit>

class QFocusEvent;
class QKeyEvent;
class QWidget;
class QResizeEvent;

namespace meikyu {

/// A field for text that the game shows. It grows with its text, and marks each character that the
/// PC-8001 lacks.
class GameTextEdit : public QPlainTextEdit {
    Q_OBJECT
    Q_PROPERTY(QString text READ toPlainText WRITE setPlainText USER true)

public:
    enum class Lines : std::uint8_t { One, Many };

    /// `width` is the room on the machine's screen, in characters.
    GameTextEdit(const QString& text, int width, Lines lines, QWidget* parent = nullptr);

    /// As the machine will break it.
    QByteArrayList machineLines() const;
    int machineWidth() const { return width_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// It has lost the focus, or Enter has ended its one line.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    int width_;
    Lines lines_;
};

} // namespace meikyu
