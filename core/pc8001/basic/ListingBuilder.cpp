#include "core/pc8001/basic/ListingBuilder.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/pc8001/basic/Lexer.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

constexpr int maxItemsLength = ListingBuilder::maxTextLength - 4;

QByteArray quotedItem(QByteArrayView text)
{
    return '"' + text.toByteArray() + '"';
}

/// Spells `row` in the fewest even pieces that each fit on a DATA line.
template <typename Spell>
QByteArrayList spelledInPieces(QByteArrayView row, const Spell& spell)
{
    for (qsizetype count = 1 + spell(row).size() / (maxItemsLength + 1);; ++count) {
        const qsizetype length = (row.size() + count - 1) / count;
        QByteArrayList pieces;
        forEachPiece(row, length, [&](QByteArrayView piece) { pieces << spell(piece); });
        if (std::ranges::all_of(
                pieces, [](const QByteArray& piece) { return piece.size() <= maxItemsLength; }))
            return pieces;
    }
}

} // namespace

ListingBuilder::ListingBuilder(int firstLine, int step) : firstLine_(firstLine), step_(step) {}

qint64 ListingBuilder::nextNumber(int linesAhead) const
{
    return firstLine_ + (program_.size() + linesAhead) * step_;
}

void ListingBuilder::addRemark(const QByteArray& text)
{
    add("REM " + text);
}

void ListingBuilder::addCode(const QString& statements)
{
    add(withoutSpareSpaces(statements.toLatin1()));
}

void ListingBuilder::addData(const QByteArray& items)
{
    add("DATA" + items);
}

void ListingBuilder::addNumbers(QByteArrayView bytes)
{
    addNumbers(bytes, std::identity());
}

void ListingBuilder::addNumbers(QByteArrayView bytes,
                                const std::function<int(std::uint8_t)>& numberOf)
{
    const auto decimalItems = [&](QByteArrayView piece) {
        QByteArray items;
        for (const char byte : piece)
            items += QByteArray::number(numberOf(byte)) + ',';
        return items.chopped(1);
    };
    for (const QByteArray& items : spelledInPieces(bytes, decimalItems))
        addData(items);
}

void ListingBuilder::addQuoted(QByteArrayView text)
{
    for (const QByteArray& item : spelledInPieces(text, quotedItem))
        addData(item);
}

void ListingBuilder::add(const QByteArray& text)
{
    Q_ASSERT(text.size() <= maxTextLength);
    if (nextNumber() > maxLineNumber)
        throw Error(
            Tr::tr(
                "The listing would pass line %1. Use a lower first line or a smaller step, or export fewer floors.")
                .arg(maxLineNumber));
    program_ << BasicLine{int(nextNumber()), text};
}

} // namespace meikyu::pc8001
