#include "core/formats/rows/Numbers.h"

#include "core/base/Hex.h"

#include <algorithm>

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

char byteOf(QStringView item, int radix, TextPlace place)
{
    const Numeral numeral = numeralOf(item);
    const int base = numeral.radix != 0 ? numeral.radix : radix;
    int value = numeral.digits.isEmpty() ? 256 : 0;
    for (const QChar character : numeral.digits) {
        const int digit = digitValue(character);
        value = digit < 0 || digit >= base ? 256 : std::min(256, value * base + digit);
    }
    // A spreadsheet may also show 199 as 1.99E+02.
    if (bool ok = false; value > 255 && item.contains(u"E+", Qt::CaseInsensitive)) {
        const double shown = item.toDouble(&ok);
        value = ok && shown >= 0 && shown < 256 && shown == int(shown) ? int(shown) : value;
    }
    if (value > 255)
        throw place.unknown(item.isEmpty() ? QChar(' ') : item.front(),
                            Tr::tr("%1 is not a number from 0 to 255.").arg(excerpt(item)));
    return char(value);
}

void RadixEvidence::add(QStringView item)
{
    const Numeral numeral = numeralOf(item);
    if (numeral.radix != 0)
        return;
    ++bare_;
    twoDigits_ += int(item.size() == 2);
    longer_ += int(item.size() > 2);
    padded_ += int(item.size() == 2 && item[0] == '0');
    lettered_ += int(item.size() <= 2 && hasLetter(item));
}

std::optional<int> RadixEvidence::radix() const
{
    if (bare_ == 0 || longer_ > lettered_)
        return 10;
    if (lettered_ > 1 || (lettered_ == 1 && twoDigits_ == bare_))
        return 16;
    return lettered_ > 0 || padded_ > 0 || twoDigits_ == bare_ ? std::nullopt : std::optional(10);
}

} // namespace meikyu
