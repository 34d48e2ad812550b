#pragma once

#include <QByteArray>

#include <algorithm>

namespace meikyu {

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

inline QByteArray bigEndian(int word)
{
    return QByteArray(1, char(word >> 8)) + char(word);
}

/// The low byte of the sum.
inline int byteSum(QByteArrayView bytes)
{
    return std::ranges::fold_left(bytes, 0,
                                  [](int sum, char byte) { return (sum + quint8(byte)) & 0xFF; });
}

/// Calls `visit` with each piece of `bytes`, `length` long except perhaps the last.
template <typename Visit>
void forEachPiece(QByteArrayView bytes, qsizetype length, const Visit& visit)
{
    for (qsizetype start = 0; start < bytes.size(); start += length)
        visit(bytes.sliced(start, std::min(length, bytes.size() - start)));
}

} // namespace meikyu
