#include "core/pc8001/basic/Statement.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

using Type = Lexeme::Type;

bool goesOnName(const QByteArray& name, const Lexeme& lexeme)
{
    const auto isInName = [](char each) { return QChar::isLetterOrNumber(quint8(each)); };
    return lexeme.type == Type::Other && isInName(name.back())
        && (isInName(lexeme.text[0]) || QByteArrayView("$%!#").contains(lexeme.text[0]));
}

} // namespace

bool Statement::has(QByteArrayView keyword) const
{
    return std::ranges::any_of(
        words, [&](const Word& word) { return word.keyword != nullptr && word.text == keyword; });
}

QList<Statement> statementsOf(QByteArrayView line)
{
    QList<Statement> statements(1);
    bool isInName = false;
    for (const Lexeme& lexeme : lex(line)) {
        Statement& statement = statements.last();
        const QByteArray text = lexeme.text.toByteArray().toUpper();
        const bool isColon = lexeme.type == Type::Other && text == ":";
        statement.text += isColon ? QByteArray() : text;
        if (isInName && goesOnName(statement.words.last().text, lexeme))
            statement.words.last().text += text;
        else if (lexeme.type != Type::Space && !isColon && !text.isEmpty())
            statement.words << Statement::Word{lexeme.type, text, lexeme.keyword};
        isInName = lexeme.type == Type::Other && !isColon && statement.words.last().isName();
        if (isColon || (lexeme.keyword != nullptr && (text == "THEN" || text == "ELSE")))
            statements.emplace_back();
    }
    statements.removeIf([](const Statement& statement) { return statement.words.isEmpty(); });
    return statements;
}

} // namespace meikyu::pc8001
