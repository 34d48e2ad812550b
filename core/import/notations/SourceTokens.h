#pragma once

#include "core/import/Lines.h"

#include <functional>

namespace meikyu {

/// A piece of a program in C, JavaScript, Python, JSON or a language like them.
struct SourceToken {
    enum class Type : std::uint8_t { Open, Close, Comma, Word, String, Comment, Other };

    Type type;
    QStringView text; ///< Of a string, what is between its quotes.
    int line;         ///< Where it begins.
};

/// Calls `visit` for each token. A word is a name or a number. Only a string in triple quotes or
/// backticks, or one whose lines end in a backslash, goes past the end of a line.
void forEachSourceToken(QStringView source, const std::function<void(const SourceToken&)>& visit);

} // namespace meikyu
