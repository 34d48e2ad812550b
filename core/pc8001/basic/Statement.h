#pragma once

#include "core/pc8001/basic/Lexer.h"

namespace meikyu::pc8001 {

/// A statement of N-BASIC as the machine reads it: its lexemes without the spaces, and with the
/// characters of each name joined, in upper case. THEN and ELSE end a statement, as a colon does.
struct Statement {
    struct Word {
        Lexeme::Type type;
        QByteArray text;
        const Keyword* keyword;

        bool isName() const
        {
            return type == Lexeme::Type::Other && text[0] >= 'A' && text[0] <= 'Z';
        }
        /// 1 if it opens a bracket, as "TAB(" does too, and -1 if it closes one.
        int nesting() const
        {
            return type == Lexeme::Type::Literal ? 0 : int(text.endsWith('(')) - int(text == ")");
        }
    };

    QByteArray text; ///< As it is typed, in upper case.
    QList<Word> words;

    bool has(QByteArrayView keyword) const;
    /// The text of a word; empty past the end.
    QByteArray at(qsizetype index) const
    {
        return index < words.size() ? words[index].text : QByteArray();
    }
};

QList<Statement> statementsOf(QByteArrayView line);

} // namespace meikyu::pc8001
