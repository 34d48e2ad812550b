#include "core/import/Numbers.h"

#include "core/base/Hex.h"

#include <algorithm>
#include <cmath>

namespace meikyu {
namespace {

struct Numeral {
    QStringView digits;
    int radix = 0; ///< 0 if it does not say.
};

Numeral numeralOf(QStringView item)
{
    if (item.size() < 2)
        return {item};
    const char16_t second = item[1].unicode() | 0x20;
    if ((item[0] == '&' && second == 'h') || (item[0] == '0' && second == 'x'))
        return {item.sliced(2), 16};
    if (item[0] == '&' && second == 'o')
        return {item.sliced(2), 8};
    if (item[0] == '$')
        return {item.sliced(1), 16};
    if ((item.back().unicode() | 0x20) == 'h')
        return {item.chopped(1), 16};

    // A spreadsheet may show whole numbers as 199.00 or 199,00.
    qsizetype point = item.size() - 1;
    while (point > 0 && item[point] == '0')
        --point;
    if (point > 0 && (item[point] == '.' || item[point] == ','))
        return {item.first(point), 10};
    return {item[0] == '+' ? item.sliced(1) : item};
}

int digitValue(QChar digit)
{
    // Japanese input methods type full-width digits.
    return digit.unicode() < 0x80 ? hexValue(digit.unicode())
         : digit.isDigit()        ? digit.digitValue()
                                  : -1;
}

bool hasLetter(QStringView digits)
{
    return std::ranges::any_of(digits, [](QChar digit) { return digitValue(digit) >= 10; });
}

} // namespace

bool looksLikeNumber(QStringView item)
{
    if (item.size() > 4 && item[0].isDigit() && item.contains(u"E+", Qt::CaseInsensitive))
        return true;
    const Numeral numeral = numeralOf(item.startsWith('-') ? item.sliced(1) : item);
    if (numeral.digits.isEmpty()
        || std::ranges::any_of(numeral.digits, [](QChar digit) { return digitValue(digit) < 0; }))
        return false;
    // A lone letter is a symbol or a column's heading, and a longer word is a word.
    return numeral.radix != 0 || numeral.digits.size() == 2
        || std::ranges::any_of(numeral.digits, [](QChar digit) { return digit.isDigit(); });
}

std::optional<qint64> numberOf(QStringView item, int radix)
{
    // Room for a tile's number with the flags that Tiled sets above it.
    constexpr qint64 largest = qint64(1) << 40;
    // A spreadsheet may show 199 as 1.99E+02.
    if (bool ok = false; item.contains(u"E+", Qt::CaseInsensitive)) {
        const double shown = item.toDouble(&ok);
        return ok && std::abs(shown) < double(largest) && shown == std::floor(shown)
                 ? std::optional(qint64(shown))
                 : std::nullopt;
    }
    const bool isNegative = item.startsWith('-');
    const Numeral numeral = numeralOf(item.sliced(int(isNegative)));
    const int base = numeral.radix != 0 ? numeral.radix : radix;
    qint64 value = 0;
    for (const QChar character : numeral.digits) {
        const int digit = digitValue(character);
        if (digit < 0 || digit >= base || value > largest)
            return std::nullopt;
        value = value * base + digit;
    }
    return numeral.digits.isEmpty() ? std::nullopt : std::optional(isNegative ? -value : value);
}

void RadixEvidence::add(QStringView item, qsizetype count)
{
    const Numeral numeral = numeralOf(item);
    if (numeral.radix != 0)
        return;
    bare_ += count;
    twoDigits_ += item.size() == 2 && item[0] != '-' ? count : 0;
    longer_ += item.size() > 2 ? count : 0;
    padded_ += item.size() == 2 && item[0] == '0' ? count : 0;
    lettered_ += item.size() <= 2 && hasLetter(item) ? count : 0;
}

std::optional<int> RadixEvidence::radix() const
{
    if (bare_ == 0 || longer_ > lettered_)
        return 10;
    // One letter may be a slip, unless every number is as long as a byte in hex.
    if (lettered_ > 1 || (lettered_ == 1 && twoDigits_ == bare_))
        return 16;
    return lettered_ > 0 || padded_ > 0 || twoDigits_ == bare_ ? std::nullopt : std::optional(10);
}

} // namespace meikyu
