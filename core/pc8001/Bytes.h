#pragma once

#include <QByteArray>

namespace meikyu::pc8001 {

/// The low `count` bytes of `value`, lowest first, as the Z80 stores numbers.
inline QByteArray littleEndian(quint64 value, int count = 2)
{
    QByteArray bytes;
    for (int index = 0; index < count; ++index)
        bytes += char(value >> (8 * index));
    return bytes;
}

inline int byteAt(QByteArrayView bytes, qsizetype offset)
{
    return quint8(bytes[offset]);
}

inline int wordAt(QByteArrayView bytes, qsizetype offset)
{
    return byteAt(bytes, offset) + 256 * byteAt(bytes, offset + 1);
}

} // namespace meikyu::pc8001
