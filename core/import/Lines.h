#pragma once

#include "core/base/Error.h"

#include <QList>

namespace meikyu {

/// Where in a text something stands.
struct TextPlace {
    int line = 0;
    int basicLine = -1; ///< Its line number in a listing.

    /// The number that its author knows it by.
    int number() const { return basicLine >= 0 ? basicLine : line; }
    Error error(const QString& cause) const;
    /// The Error for a character that makes no sense here.
    Error unknown(QChar character, const QString& cause) const;
};

struct Line {
    QStringView text;
    TextPlace place;

    bool isBlank() const { return text.trimmed().isEmpty(); }
};

/// The lines of `text`, whichever way they end. They point into `text`. A Ctrl+Z ends the text.
QList<Line> linesOf(QStringView text);

/// Text for a message: quoted, and cut short if it is long.
QString excerpt(QStringView text);

/// True for a title such as "B1" or "2F", which could pass for hex.
bool isFloorNumber(QStringView text);

/// No more notes of one sort than this are kept.
inline constexpr int mostNotes = 20;

/// How many digits `text` begins with, counting one more than a line number can have at most.
qsizetype lineNumberLength(QStringView text);

} // namespace meikyu
