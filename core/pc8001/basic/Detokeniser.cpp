#include "core/pc8001/basic/Detokeniser.h"

#include "core/base/Bytes.h"
#include "core/base/Quotes.h"
#include "core/pc8001/basic/Keywords.h"

#include <cmath>

namespace meikyu::pc8001 {
namespace {

/// More than the machine's memory.
constexpr qsizetype longestProgram = 0x10000;

/// The reverse of the tokeniser's microsoftFloat.
QByteArray floatText(QByteArrayView bytes)
{
    const qsizetype last = bytes.size() - 2;
    double mantissa = 0;
    for (qsizetype index = 0; index <= last; ++index)
        mantissa = (mantissa + (byteAt(bytes, index) | (index == last ? 0x80 : 0))) / 256;
    const int exponent = byteAt(bytes, last + 1);
    const bool isSingle = bytes.size() == 4;
    return QByteArray::number(exponent == 0 ? 0 : std::ldexp(mantissa, exponent - 0x80), 'G',
                              isSingle ? 7 : 16)
         + (isSingle ? '!' : '#');
}

/// How many bytes follow a token that begins a constant.
int constantLength(int token)
{
    switch (token) {
    case token::oneByte: return 1;
    case token::octal:
    case token::hex:
    case token::lineAddress:
    case token::lineNumber:
    case token::twoBytes: return 2;
    case token::singlePrecision: return 4;
    case token::doublePrecision: return 8;
    default: return 0;
    }
}

QByteArray constantText(int token, QByteArrayView bytes)
{
    if (bytes.size() > 2)
        return floatText(bytes);
    const int value = bytes.size() == 1 ? byteAt(bytes, 0) : wordAt(bytes, 0);
    if (token == token::octal)
        return "&O" + QByteArray::number(value, 8);
    return token == token::hex ? "&H" + QByteArray::number(value, 16).toUpper()
                               : QByteArray::number(value);
}

class Walker {
public:
    explicit Walker(QByteArrayView memory)
        : memory_(memory.first(std::min(memory.size(), longestProgram)))
    {}

    /// False if the program is cut off.
    bool run()
    {
        while (has(2) && wordAt(memory_, offset_) != 0) {
            // The shortest line is a link, a number and its closing 00.
            if (!has(5))
                return false;
            program.push_back({wordAt(memory_, offset_ + 2), {}});
            offset_ += 4;
            while (has(1) && peek() != 0)
                program.last().text += next();
            ++offset_;
        }
        return has(2);
    }

    qsizetype length() const { return offset_ + 2; }

    Program program;

private:
    bool has(qsizetype count) const { return offset_ + count <= memory_.size(); }
    int peek() const { return byteAt(memory_, offset_); }

    bool skip(QByteArrayView bytes)
    {
        const bool found = memory_.sliced(offset_).startsWith(bytes);
        offset_ += found ? bytes.size() : 0;
        return found;
    }

    QByteArrayView restOfLine() const
    {
        const QByteArrayView rest = memory_.sliced(offset_);
        return {rest.begin(), std::ranges::find(rest, '\0')};
    }

    /// Takes text that is kept as typed.
    QByteArray literal(qsizetype length)
    {
        return memory_.sliced(std::exchange(offset_, offset_ + length), length).toByteArray();
    }

    QByteArray next()
    {
        // The apostrophe is stored after ":REM", and ELSE after a colon. LIST shows neither.
        if (skip(":\x8F\xE4"))
            return '\'' + literal(restOfLine().size());
        if (skip(":\xA1"))
            return "ELSE";
        if (peek() == '"') {
            const qsizetype close = restOfLine().indexOf('"', 1);
            return literal(close < 0 ? restOfLine().size() : close + 1);
        }

        int token = peek();
        ++offset_;
        if (const int length = constantLength(token); length > 0) {
            offset_ += length;
            return has(0) ? constantText(token, memory_.sliced(offset_ - length, length))
                          : QByteArray();
        }
        if (token >= token::digitZero && token <= token::digitZero + 9)
            return QByteArray::number(token - token::digitZero);
        if (token == 0xFF && has(1) && peek() != 0)
            token = 0xFF00 | byteAt(memory_, offset_++);
        const Keyword* keyword = token >= 0x80 ? keywordForToken(token) : nullptr;
        if (keyword == nullptr)
            return {1, char(token)};
        const QByteArray word = QByteArrayView(keyword->text).toByteArray();
        if (token == token::data)
            return word + literal(indexOfUnquoted(restOfLine(), ':'));
        return token == token::rem ? word + literal(restOfLine().size()) : word;
    }

    QByteArrayView memory_;
    qsizetype offset_ = 0;
};

} // namespace

std::optional<qsizetype> tokenisedLength(QByteArrayView memory)
{
    Walker walker(memory);
    return walker.run() ? std::optional(walker.length()) : std::nullopt;
}

Program detokenise(QByteArrayView memory)
{
    Walker walker(memory);
    walker.run();
    return walker.program;
}

} // namespace meikyu::pc8001
