#pragma once

#include "core/pc8001/screen/Screen.h"

#include <QList>
#include <QRect>

namespace meikyu::pc8001 {

/// The characters that the first-person picture covers. The rest are the game's, for text.
inline constexpr QRect pictureCharacters(8, 0, 64, 16);
inline constexpr int pictureBytes = pictureCharacters.height() * bytesPerScreenRow;

/// Dots to put on the screen, clipped to the picture.
class Drawing {
public:
    void addLine(QPoint from, QPoint to);
    /// Makes the inside of a convex polygon hide whatever was drawn before.
    void addSolid(const QList<QPoint>& corners);

    /// Both are laid out like screen memory. `hides` is 1 for each character to clear first.
    const QByteArray& dots() const { return dots_; }
    const QByteArray& hides() const { return hides_; }

    /// The first and last column used; nothing if the drawing is empty.
    std::optional<std::pair<int, int>> columns() const;

    void paintOn(QByteArray& screen) const;

private:
    QByteArray dots_{pictureBytes, 0};
    QByteArray hides_{pictureBytes, 0};
};

} // namespace meikyu::pc8001
