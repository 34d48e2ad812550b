#pragma once

#include <QString>

#include <optional>

namespace meikyu::pc8001 {

// The PC-8001's characters: ASCII, whose 5C is both a backslash and a yen sign; blocks and lines at
// 80-9F; half-width kana at A1-DF; and shapes, card suits and seven kanji at E0-F7. The few codes
// that have no shape stand as U+F700 plus the code, so that any text comes back as it went.

/// The name by which a user asks for text with one such byte to a character.
inline constexpr QLatin1StringView machineEncoding("PC-8001");

/// Nothing if the machine lacks the character.
std::optional<char> machineByte(QChar character);
/// The same, but full-width letters, katakana and hiragana become their half-width forms. A voiced
/// kana takes two bytes. Empty if the machine lacks the character.
QByteArray machineBytes(QChar character);

QString fromMachineText(QByteArrayView bytes);

} // namespace meikyu::pc8001
