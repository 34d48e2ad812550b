#include "core/import/notations/SourceTokens.h"

#include <algorithm>

namespace meikyu {
namespace {

using Type = SourceToken::Type;

bool isLineEnd(QChar character)
{
    return character == '\n' || character == '\r';
}

bool isInWord(QChar character)
{
    return character.isLetterOrNumber() || character == '_' || character == '.' || character == '$';
}

qsizetype lengthOfLine(QStringView text)
{
    return std::ranges::find_if(text, isLineEnd) - text.begin();
}

/// A CR at the end is not counted if `next` is its LF, which will be.
int countLineEnds(QStringView text, QChar next)
{
    return int(text.count('\n') + text.count('\r') - text.count(u"\r\n"))
         - int(text.endsWith('\r') && next == '\n');
}

/// A token, and how much of the source it takes with its quotes.
struct Match {
    Type type;
    QStringView text;
    qsizetype length;
};

Match stringAtStartOf(QStringView rest)
{
    const bool isTriple = rest.startsWith(u"\"\"\"") || rest.startsWith(u"'''");
    const QStringView quote = rest.first(isTriple ? 3 : 1);
    const bool mayBreak = isTriple || quote == u"`";
    qsizetype end = quote.size();
    while (end < rest.size() && !rest.sliced(end).startsWith(quote)
           && (mayBreak || !isLineEnd(rest[end])))
        end += rest[end] != '\\' ? 1 : rest.sliced(end).startsWith(u"\\\r\n") ? 3 : 2;
    end = std::min(end, rest.size());
    const bool isClosed = rest.sliced(end).startsWith(quote);
    return {isClosed ? Type::String : Type::Other, rest.sliced(quote.size(), end - quote.size()),
            end + (isClosed ? quote.size() : 0)};
}

Match tokenAtStartOf(QStringView rest)
{
    const auto plain = [&](Type type, qsizetype length) {
        return Match{type, rest.first(length), length};
    };
    const QChar first = rest.front();
    if (first == ',')
        return plain(Type::Comma, 1);
    if (isInWord(first) || (first == '-' && rest.size() > 1 && rest[1].isDigit()))
        return plain(Type::Word,
                     std::find_if_not(rest.begin() + 1, rest.end(), isInWord) - rest.begin());
    if (rest.startsWith(u"/*")) {
        const qsizetype end = rest.indexOf(u"*/", 2);
        return plain(Type::Comment, end < 0 ? rest.size() : end + 2);
    }
    if (first == '#' || rest.startsWith(u"//") || rest.startsWith(u"-- "))
        return plain(Type::Comment, lengthOfLine(rest));
    if (first == '"' || first == '\'' || first == '`')
        return stringAtStartOf(rest);
    if (QStringView(u"[{(").contains(first))
        return plain(Type::Open, 1);
    return plain(QStringView(u"]})").contains(first) ? Type::Close : Type::Other, 1);
}

} // namespace

void forEachSourceToken(QStringView source, const std::function<void(const SourceToken&)>& visit)
{
    int line = 1;
    while (!source.isEmpty()) {
        const bool isSpace = source.front().isSpace();
        const Match match = isSpace ? Match{Type::Other, {}, 1} : tokenAtStartOf(source);
        if (!isSpace)
            visit({match.type, match.text, line});
        const QStringView taken = source.first(match.length);
        source = source.sliced(match.length);
        // Of the tokens, only a comment or a string, closed or not, can hold a line break.
        if (isSpace ? isLineEnd(taken.front()) : match.type >= Type::String)
            line += countLineEnds(taken, source.isEmpty() ? QChar() : source.front());
    }
}

} // namespace meikyu
