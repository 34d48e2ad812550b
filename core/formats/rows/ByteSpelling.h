#pragma once

#include <QByteArray>

#include <array>
#include <cstring>

namespace meikyu {

/// Writes rows of bytes as lists of numbers, quickly enough for millions of them.
class ByteSpelling {
public:
    /// `spell(int)` gives a byte's text, of at most seven characters.
    template <typename Spell>
    explicit ByteSpelling(const Spell& spell)
    {
        for (int byte = 0; byte < 256; ++byte) {
            const QByteArray text = spell(byte) + ',';
            std::memcpy(texts_[byte].data(), text.constData(), text.size());
            lengths_[byte] = std::uint8_t(text.size());
        }
    }

    /// Appends the bytes, of which there must be some, with commas between them.
    void append(QByteArray& text, QByteArrayView bytes) const
    {
        qsizetype length = text.size();
        text.resize(length + bytes.size() * slot);
        char* const start = text.data();
        for (const char byte : bytes) {
            std::memcpy(start + length, texts_[quint8(byte)].data(), slot);
            length += lengths_[quint8(byte)];
        }
        text.resize(length - 1);
    }

private:
    static constexpr int slot = 8;

    std::array<std::array<char, slot>, 256> texts_{};
    std::array<std::uint8_t, 256> lengths_{};
};

} // namespace meikyu
