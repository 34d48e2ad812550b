#include "core/pc8001/basic/Tokeniser.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/Lexer.h"

#include <algorithm>
#include <cmath>

namespace meikyu::pc8001 {
namespace {

using Type = Lexeme::Type;

Error outOfRange(const QByteArray& number, const BasicLine& line)
{
    return Error(Tr::tr("BASIC line %1: the number %2 is out of range.")
                     .arg(line.number)
                     .arg(QString::fromLatin1(number)),
                 line.sourceLine);
}

/// Microsoft binary format: the mantissa low byte first, without its leading 1, then exponent +
/// 80h.
std::optional<QByteArray> microsoftFloat(long double value, int mantissaBytes)
{
    const int bits = 8 * mantissaBytes;
    int exponent = 0;
    auto mantissa = quint64(std::llround(std::ldexp(std::frexp(value, &exponent), bits)));
    if (mantissa >> bits != 0) {
        mantissa >>= 1;
        ++exponent;
    }
    if (exponent > 127)
        return std::nullopt;
    if (mantissa == 0 || exponent < -127)
        return QByteArray(mantissaBytes + 1, 0);
    return littleEndian(mantissa ^ (quint64(1) << (bits - 1)), mantissaBytes)
         + char(exponent + 0x80);
}

std::optional<QByteArray> floatBytes(QByteArray text)
{
    const bool saysSingle = text.endsWith('!') || text.contains('E');
    const bool saysDouble = text.endsWith('#') || text.contains('D');
    text.replace('D', 'E').replace("!", "").replace("#", "");
    const QList<QByteArray> parts = text.split('E');
    const int exponent = parts.size() > 1 ? int(std::clamp(parts[1].toDouble(), -400.0, 400.0)) : 0;

    // Scaled by hand, because a double holds three bits fewer than N-BASIC's.
    long double value = 0;
    int digits = 0;
    int decimals = 0;
    bool pastPoint = false;
    for (const char c : parts[0]) {
        if (c == '.') {
            pastPoint = true;
            continue;
        }
        value = value * 10 + (c - '0');
        digits += int(value > 0);
        decimals += int(pastPoint);
    }
    const long double scale = std::pow(10.0L, std::abs(exponent - decimals));
    value = exponent < decimals ? value / scale : value * scale;
    if (!std::isfinite(value))
        return std::nullopt;

    constexpr int mostSingleDigits = 7;
    const bool isDouble = saysDouble || (!saysSingle && digits > mostSingleDigits);
    const std::optional<QByteArray> bytes = microsoftFloat(value, isDouble ? 7 : 3);
    if (!bytes)
        return std::nullopt;
    return QByteArray(char(isDouble ? token::doublePrecision : token::singlePrecision) + *bytes);
}

QByteArray integerBytes(int value)
{
    if (value < 10)
        return {1, char(token::digitZero + value)};
    return value < 256 ? char(token::oneByte) + littleEndian(value, 1)
                       : char(token::twoBytes) + littleEndian(value);
}

std::optional<QByteArray> numberBytes(QByteArray text, bool isLineNumber)
{
    bool ok = false;
    if (text.startsWith('&')) {
        const bool hex = text.startsWith("&H");
        const uint value =
            text.mid(hex || text.startsWith("&O") ? 2 : 1).toUShort(&ok, hex ? 16 : 8);
        if (!ok)
            return std::nullopt;
        return QByteArray(char(hex ? token::hex : token::octal) + littleEndian(value));
    }
    const bool saysInteger = text.endsWith('%');
    text.chop(int(saysInteger));
    const int value = text.toInt(&ok);
    if (ok && isLineNumber)
        return value <= maxLineNumber
                 ? std::optional<QByteArray>(char(token::lineNumber) + littleEndian(value))
                 : std::nullopt;
    if (ok && value <= 32767)
        return integerBytes(value);
    return saysInteger ? std::nullopt : floatBytes(text);
}

QByteArray keywordBytes(const Keyword& keyword)
{
    // ELSE and the apostrophe are stored as the start of a new statement.
    if (keyword.token == token::apostrophe)
        return QByteArray(":") + char(token::rem) + char(keyword.token);
    if (keyword.token == token::elseBranch)
        return QByteArray(":") + char(keyword.token);
    return QByteArray(keyword.token > 0xFF ? "\xFF" : "") + char(keyword.token);
}

QByteArray bodyOf(const BasicLine& line)
{
    QByteArray body;
    bool expectsLineNumber = false;
    for (const Lexeme& lexeme : lex(line.text)) {
        const QByteArray text = lexeme.text.toByteArray();
        if (lexeme.type == Type::Keyword) {
            body += keywordBytes(*lexeme.keyword);
            expectsLineNumber = takesLineNumbers(*lexeme.keyword);
        } else if (lexeme.type == Type::Number) {
            const std::optional<QByteArray> bytes = numberBytes(text.toUpper(), expectsLineNumber);
            if (!bytes)
                throw outOfRange(text, line);
            body += *bytes;
        } else {
            body += lexeme.type == Type::Literal ? text : text.toUpper();
            expectsLineNumber &= text == " " || text == ",";
        }
    }
    return body;
}

} // namespace

bool takesLineNumbers(const Keyword& keyword)
{
    constexpr std::array<std::string_view, 11> words{"GOTO",    "GOSUB",  "THEN",   "ELSE",
                                                     "RESTORE", "RUN",    "RESUME", "LIST",
                                                     "LLIST",   "DELETE", "ERL"};
    return std::ranges::contains(words, keyword.text);
}

QByteArray tokenise(const Program& program)
{
    QByteArray memory;
    for (const BasicLine& line : program) {
        const QByteArray rest = littleEndian(line.number) + bodyOf(line) + '\0';
        memory += littleEndian(basicTextStart + memory.size() + 2 + rest.size()) + rest;
    }
    return memory + littleEndian(0);
}

QByteArray listingOf(const Program& program)
{
    QByteArray text;
    for (const BasicLine& line : program)
        text += QByteArray::number(line.number) + ' ' + line.text + "\r\n";
    return text;
}

} // namespace meikyu::pc8001
