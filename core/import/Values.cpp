#include "core/import/Values.h"

#include "core/import/Numbers.h"
#include "core/import/Symbols.h"

namespace meikyu {

ValueId Values::idOf(QStringView text)
{
    if (text.isEmpty() || (text.size() == 1 && text[0].isSpace()))
        text = u" ";
    if (text.size() > qsizetype(sizeof(quint64) / sizeof(QChar))) {
        const auto known = long_.constFind(text.toString());
        return known != long_.cend() ? *known : *long_.insert(text.toString(), add(text));
    }
    quint64 key = 0;
    for (const QChar character : text)
        key = key << 16 | character.unicode();
    const auto known = short_.constFind(key);
    return known != short_.cend() ? *known : *short_.insert(key, add(text));
}

ValueId Values::add(QStringView text)
{
    constexpr qsizetype mostValues = std::numeric_limits<ValueId>::max();
    if (values_.size() == mostValues)
        throw Error(
            Tr::tr("The file has more different values than the limit of %1.").arg(mostValues));
    values_ << Value{
        .text = text.toString(),
        .isNumber = looksLikeNumber(text),
        .isShade = text.size() == 1 && Symbols::shadeOf(text[0]) >= 0,
        .isBlank = text == u" ",
        .isWordy = std::ranges::any_of(text, [](QChar each) { return each.isLetterOrNumber(); })};
    return ValueId(values_.size() - 1);
}

} // namespace meikyu
