#include "core/import/notations/Items.h"

#include "core/base/Quotes.h"
#include "core/import/Numbers.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

/// A longer run of digits is a row of cells, and not a number that a map would hold.
constexpr int longestNumber = 4;

/// True for an item that holds several cells: "#.#", WWW or 10001, but not 199, 0x00C7 or 000C7H.
bool isRow(const DataItem& item)
{
    if (item.isQuoted)
        return item.text.size() > 1;
    const bool isDigits =
        std::ranges::all_of(item.text, [](QChar each) { return each.isLetterOrNumber(); })
        && !item.text.contains('x', Qt::CaseInsensitive)
        && !item.text.endsWith('h', Qt::CaseInsensitive);
    return looksLikeNumber(item.text) ? isDigits && item.text.size() > longestNumber
                                      : item.text.size() > 2;
}

/// Several short strings on a line are sooner cells that have two-letter names.
bool areRows(const QList<DataItem>& items)
{
    constexpr int mostShortRows = 2;
    const DataItem& first = items.first();
    const qsizetype length = first.text.size();
    if (items.size() == 1)
        return first.isQuoted || isRow(first) || (length > 1 && !looksLikeNumber(first.text));
    if (!std::ranges::all_of(items, isRow))
        return false;
    const auto isAsLong = [&](const DataItem& item) { return item.text.size() == length; };
    if (items.size() <= mostShortRows)
        return first.isQuoted || isAsLong(items.last());
    return length > longestNumber || (length > 2 && std::ranges::all_of(items, isAsLong));
}

QList<QStringView> textsOf(const QList<DataItem>& items)
{
    QList<QStringView> texts;
    for (const DataItem& item : items)
        texts << item.text;
    return texts;
}

/// The digits of binary numbers, end to end. Empty if any item is something else.
QString bitsIn(const QList<DataItem>& items)
{
    static const QRegularExpression binary("^(?|(?:%|0b)([01_]{8,})|([01_]{8,})b)$",
                                           QRegularExpression::CaseInsensitiveOption);
    QString bits;
    for (const DataItem& item : items) {
        const auto match = binary.match(item.text.toString());
        if (!match.hasMatch())
            return {};
        bits += match.captured(1).remove('_');
    }
    return bits;
}

} // namespace

QList<DataItem> itemsIn(QStringView list)
{
    QList<DataItem> items;
    for (qsizetype start = 0; !list.mid(start).trimmed().isEmpty();) {
        const qsizetype end = indexOfUnquoted(list, u',', start);
        const QStringView text = list.sliced(start, end - start).trimmed();
        // BASIC lets the last string on a line go without its closing quote.
        const bool isQuoted = text.startsWith('"');
        const bool isClosed = isQuoted && text.size() > 1 && text.endsWith('"');
        items << DataItem{text.sliced(int(isQuoted)).chopped(int(isClosed)), isQuoted};
        start = end + 1;
    }
    return items;
}

void addValues(Sheet& sheet, const QList<DataItem>& items, TextPlace place)
{
    if (items.isEmpty() || std::ranges::any_of(items, &DataItem::isQuoted))
        addItems(sheet, items, place);
    else if (const QString bits = bitsIn(items); !bits.isEmpty())
        sheet.addCharacters(bits, place);
    else
        sheet.addItems(textsOf(items), place);
}

void addItems(Sheet& sheet, const QList<DataItem>& items, TextPlace place)
{
    if (items.isEmpty())
        return;
    const QList<QStringView> texts = textsOf(items);
    if (!areRows(items)) {
        sheet.addItems(texts, place);
        return;
    }
    for (const QStringView text : texts) {
        if (!text.isEmpty())
            sheet.addCharacters(text, place);
    }
}

} // namespace meikyu
