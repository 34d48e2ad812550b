#include "core/pc8001/basic/Lexer.h"

#include "core/base/Hex.h"
#include "core/base/Quotes.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

using Type = Lexeme::Type;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isLetter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

class Lexer {
public:
    explicit Lexer(QByteArrayView line) : rest_(line) {}

    QList<Lexeme> run()
    {
        while (!rest_.isEmpty())
            next();
        return std::move(lexemes_);
    }

private:
    void next()
    {
        const char c = peek(0);
        const bool inName = std::exchange(inName_, false);
        if (c == ' ') {
            take(Type::Space, 1);
        } else if (c == '"') {
            const qsizetype close = rest_.indexOf('"', 1);
            take(Type::Literal, close < 0 ? rest_.size() : close + 1);
        } else if (const Keyword* keyword = keywordAtStartOf(rest_)) {
            takeKeyword(*keyword);
        } else if (const qsizetype length = inName && c != '&' ? 0 : numberLength(); length > 0) {
            take(Type::Number, length);
        } else {
            take(Type::Other, 1);
            inName_ = isLetter(c) || isDigit(c);
        }
    }

    void takeKeyword(const Keyword& keyword)
    {
        // The question mark is the only spelling that differs from its keyword's.
        take(Type::Keyword, peek(0) == '?' ? 1 : qsizetype(keyword.text.size()), &keyword);
        if (keyword.token == token::rem || keyword.token == token::apostrophe)
            take(Type::Literal, rest_.size());
        else if (keyword.token == token::data)
            take(Type::Literal, indexOfUnquoted(rest_, ':'));
    }

    qsizetype numberLength() const
    {
        if (peek(0) == '&' && upper(1) == 'H')
            return skip(2, [](char c) { return hexValue(char16_t(c)) >= 0; });
        if (peek(0) == '&')
            return skip(upper(1) == 'O' ? 2 : 1, [](char c) { return c >= '0' && c <= '7'; });
        if (!isDigit(peek(0)) && (peek(0) != '.' || !isDigit(peek(1))))
            return 0;
        qsizetype end = skip(0, isDigit);
        if (peek(end) == '.')
            end = skip(end + 1, isDigit);
        const qsizetype exponent = end + (peek(end + 1) == '+' || peek(end + 1) == '-' ? 2 : 1);
        if ((upper(end) == 'E' || upper(end) == 'D') && isDigit(peek(exponent)))
            end = skip(exponent, isDigit);
        return peek(end) == '!' || peek(end) == '#' || peek(end) == '%' ? end + 1 : end;
    }

    template <typename Test>
    qsizetype skip(qsizetype from, const Test& test) const
    {
        while (test(peek(from)))
            ++from;
        return from;
    }

    char peek(qsizetype index) const { return index < rest_.size() ? rest_[index] : '\0'; }
    char upper(qsizetype index) const { return char(peek(index) & ~0x20); }

    void take(Type type, qsizetype length, const Keyword* keyword = nullptr)
    {
        lexemes_ << Lexeme{type, rest_.first(length), keyword};
        rest_ = rest_.sliced(length);
    }

    QByteArrayView rest_;
    bool inName_ = false;
    QList<Lexeme> lexemes_;
};

QList<Lexeme> withoutSpaces(QList<Lexeme> lexemes)
{
    lexemes.removeIf([](const Lexeme& lexeme) { return lexeme.type == Type::Space; });
    return lexemes;
}

bool sameTokens(QByteArrayView one, QByteArrayView other)
{
    return std::ranges::equal(
        withoutSpaces(lex(one)), withoutSpaces(lex(other)),
        [](const Lexeme& a, const Lexeme& b) { return a.type == b.type && a.text == b.text; });
}

} // namespace

QList<Lexeme> lex(QByteArrayView line)
{
    return Lexer(line).run();
}

QByteArray withoutSpareSpaces(const QByteArray& line)
{
    QByteArray shortest = line;
    for (qsizetype index = line.size() - 1; index >= 0; --index) {
        if (line[index] != ' ')
            continue;
        const QByteArray shorter = QByteArray(shortest).remove(index, 1);
        if (sameTokens(line, shorter))
            shortest = shorter;
    }
    return shortest;
}

} // namespace meikyu::pc8001
