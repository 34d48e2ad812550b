#pragma once

#include "core/import/Lines.h"

#include <functional>

namespace meikyu {

/// A statement of BASIC, as typed, saved or pasted from a web page.
struct Statement {
    enum class Type : std::uint8_t { Data, Remark, Code };

    Type type;
    QStringView text; ///< Of DATA, what follows that word.
    TextPlace place;
    bool startsLine;
    bool followsSpace; ///< A blank line, or a jump in the line numbers, comes before it.
};

/// Calls `visit` for each statement of a listing in any dialect. Nothing is run.
void forEachStatement(const QString& listing, const std::function<void(const Statement&)>& visit);

} // namespace meikyu
