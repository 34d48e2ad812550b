#pragma once

#include "core/pc8001/basic/Keywords.h"

#include <QList>

namespace meikyu::pc8001 {

/// A piece of a line of N-BASIC, as the machine divides it.
struct Lexeme {
    enum class Type {
        Keyword,
        Number,  ///< Decimal, &H or &O.
        Literal, ///< A string with its quotes, a remark's text or DATA's items: kept as typed.
        Space,
        Other, ///< One character of a name, or punctuation.
    };

    Type type;
    QByteArrayView text;
    const Keyword* keyword = nullptr;

    bool is(int token) const { return keyword != nullptr && keyword->token == token; }
};

/// Divides a line, without its number. As on the machine, keywords are found even inside names.
/// The result points into `line`.
QList<Lexeme> lex(QByteArrayView line);

/// `line` without each space that can go while leaving the tokens the same.
QByteArray withoutSpareSpaces(const QByteArray& line);

} // namespace meikyu::pc8001
