#include "core/import/Symbols.h"

#include "core/base/Hex.h"

namespace meikyu {
namespace {

/// The ASCII character for a full-width form or a no-break space; otherwise `symbol` itself.
char16_t narrowed(QChar symbol)
{
    const char16_t code = symbol.unicode();
    if (code >= u'！' && code <= u'～')
        return char16_t(code - u'！' + '!');
    return code == QChar::Nbsp || code == u'　' ? u' ' : code;
}

} // namespace

Symbols::Symbols(const Layout& layout)
{
    ascii_['#'] = Kind::Wall;
    ascii_['.'] = ascii_[' '] = Kind::Passage;
    for (const KindInfo& info : kindTable) {
        const char symbol = layout.symbol(info.kind);
        ascii_[symbol] = info.kind;
        visible_[int(info.kind)] = symbol == ' ' ? '.' : symbol;
    }
}

std::optional<Kind> Symbols::wideKindOf(QChar symbol) const
{
    for (const KindInfo& info : kindTable) {
        if (info.japaneseSymbol == symbol.unicode())
            return info.kind;
    }
    const char16_t narrow = narrowed(symbol);
    return narrow < ascii_.size() ? ascii_[narrow] : std::nullopt;
}

int Symbols::shadeOf(QChar symbol)
{
    if (const int digit = hexValue(narrowed(symbol)); digit >= 0)
        return digit;
    for (int colour = 0; colour < colourCount; ++colour) {
        if (colourTable[colour].japaneseSymbol == symbol.unicode())
            return colour;
    }
    return -1;
}

} // namespace meikyu
