#pragma once

#include <QByteArrayView>

#include <string_view>

namespace meikyu::pc8001 {

/// A reserved word or operator of N-BASIC.
struct Keyword {
    std::string_view text;
    int token; ///< One byte, or FFxx for the two bytes of a function.
};

namespace token {
// These begin constants. Tokeniser.h says what follows each.
inline constexpr int octal = 0x0B;
inline constexpr int hex = 0x0C;
inline constexpr int lineAddress = 0x0D;
inline constexpr int lineNumber = 0x0E;
inline constexpr int oneByte = 0x0F;
inline constexpr int digitZero = 0x11;
inline constexpr int twoBytes = 0x1C;
inline constexpr int singlePrecision = 0x1D;
inline constexpr int doublePrecision = 0x1F;

inline constexpr int data = 0x84;
inline constexpr int rem = 0x8F;
inline constexpr int print = 0x91;
inline constexpr int clear = 0x92;
inline constexpr int elseBranch = 0xA1;
inline constexpr int apostrophe = 0xE4;
} // namespace token

/// The longest keyword that `text` starts with, in either letter case; null if there is none.
const Keyword* keywordAtStartOf(QByteArrayView text);
const Keyword* keywordForToken(int token);

} // namespace meikyu::pc8001
