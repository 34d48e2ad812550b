#pragma once

#include "core/model/Layout.h"

namespace meikyu {

/// Turns kinds into the symbols of map rows, and back.
class Symbols {
public:
    explicit Symbols(const Layout& layout = Layout::standard());

    /// The symbol for unquoted rows, where a space would be lost: passage is written as a dot.
    char visible(Kind kind) const { return visible_[int(kind)]; }

    /// Takes the layout's symbols, the Japanese ones, `#` for wall and `.` for passage.
    std::optional<Kind> kindOf(QChar symbol) const
    {
        return symbol.unicode() < ascii_.size() ? ascii_[symbol.unicode()] : wideKindOf(symbol);
    }

    /// The colour and mark, 0-15, of a hex digit or a Japanese colour name; otherwise -1.
    static int shadeOf(QChar symbol);

private:
    std::optional<Kind> wideKindOf(QChar symbol) const;

    std::array<char, kindCount> visible_{};
    std::array<std::optional<Kind>, 128> ascii_{};
};

} // namespace meikyu
