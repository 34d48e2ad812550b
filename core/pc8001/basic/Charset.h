#pragma once

#include <QString>

#include <optional>

// The PC-8001's characters that text files can hold too: ASCII, and half-width kana at A1-DF.
// Its 5C is both a backslash and a yen sign.

namespace meikyu::pc8001 {

inline constexpr char16_t firstKana = 0xFF61;
inline constexpr int firstKanaByte = 0xA1;
inline constexpr int kanaCount = 63;

inline std::optional<char> machineByte(QChar character)
{
    const char16_t code = character.unicode();
    if (code >= ' ' && code <= '~')
        return char(code);
    if (code >= firstKana && code < firstKana + kanaCount)
        return char(code - firstKana + firstKanaByte);
    if (code == u'¥')
        return '\\';
    return code == '\t' || code == QChar::Nbsp ? std::optional(' ') : std::nullopt;
}

/// Graphic characters become a shaded box.
inline QString fromMachineText(QByteArrayView bytes)
{
    QString text;
    for (const char each : bytes) {
        const int byte = quint8(each);
        const bool isKana = byte >= firstKanaByte && byte < firstKanaByte + kanaCount;
        text += QChar(isKana                       ? firstKana + byte - firstKanaByte
                      : byte >= ' ' && byte <= '~' ? byte
                                                   : 0x2592);
    }
    return text;
}

} // namespace meikyu::pc8001
