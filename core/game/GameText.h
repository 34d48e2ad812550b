#pragma once

#include <QByteArrayList>
#include <QString>

namespace meikyu {

/// One character as the machine has it. Hiragana and full-width forms become half-width, and
/// typographer's marks become plain ones. Empty if the machine has nothing like it.
QByteArray gameBytes(QChar character);

/// The characters of `text` that the machine lacks, each once.
QString lackedCharacters(const QString& text);

/// A text in the machine's bytes, broken into lines of at most `width`: at spaces where it can be,
/// and never before a mark of voicing. A character that the machine lacks is a question mark.
QByteArrayList wrapped(const QString& text, int width);
/// The same on one line, however long.
QByteArray oneLine(const QString& text);

} // namespace meikyu
