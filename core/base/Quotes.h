#pragma once

#include <QtGlobal>

namespace meikyu {

/// The first index from `start` that is outside double quotes and that `isEnd(index)` accepts, or
/// else the size of `text`. A closing quote counts as outside. `start` must be outside.
template <typename Text, typename IsEnd>
qsizetype findUnquoted(const Text& text, qsizetype start, const IsEnd& isEnd)
{
    bool quoted = false;
    for (qsizetype index = start; index < text.size(); ++index) {
        quoted ^= text[index] == '"';
        if (!quoted && isEnd(index))
            return index;
    }
    return text.size();
}

/// The same, for the first unquoted `wanted`.
template <typename Text>
qsizetype indexOfUnquoted(const Text& text, typename Text::value_type wanted, qsizetype start = 0)
{
    return findUnquoted(text, start, [&](qsizetype index) { return text[index] == wanted; });
}

} // namespace meikyu
