#pragma once

#include "core/model/story/Story.h"

#include <QWidget>

class QImage;
class QMouseEvent;
class QPaintEvent;
class QKeyEvent;

namespace meikyu {

/// The dots of a PNG or other picture: those that differ from its corner. A large one is shrunk.
DotPicture dotsOf(const QImage& image);

/// Edits a monster's picture, on the largest canvas that it may have.
class DotEditor : public QWidget {
    Q_OBJECT

public:
    DotEditor();

    void display(const DotPicture& picture, Colour colour);
    /// No larger than it need be, and still about the middle.
    DotPicture picture() const;
    /// Each dot drawn has its twin on the other side.
    void setMirrored(bool isMirrored) { isMirrored_ = isMirrored; }

    QPoint pixelOf(QPoint dot) const;

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawTo(QPoint dot);

    DotPicture rows_;
    QList<DotPicture> earlier_; ///< Before each stroke.
    Colour colour_ = Colour::White;
    bool isMirrored_ = false;
    char ink_ = '#';
    QPoint last_;
};

} // namespace meikyu
