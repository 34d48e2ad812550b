#pragma once

#include <QString>

namespace meikyu {

inline constexpr char hexDigits[] = "0123456789ABCDEF";

/// `value` in upper-case hex, padded with zeros to `digits`.
inline QString toHex(qint64 value, int digits)
{
    return QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

/// The value of a hex digit in either case, or -1.
constexpr int hexValue(char16_t digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    const int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

} // namespace meikyu
