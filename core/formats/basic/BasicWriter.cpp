#include "core/formats/basic/BasicWriter.h"

#include "core/formats/rows/Header.h"
#include "core/model/EventTable.h"
#include "core/model/Hex.h"
#include "core/pc8001/Block.h"
#include "core/pc8001/Bytes.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/ListingBuilder.h"

#include <algorithm>

namespace meikyu {
namespace {

using pc8001::forEachPiece;
using pc8001::ListingBuilder;

constexpr int maxHexBytesPerLine = 32;

ListingBuilder startListing(const Dungeon& dungeon, Checksums checksums = Checksums::Without)
{
    ListingBuilder listing(dungeon.exports().firstLine, dungeon.exports().lineStep);
    for (const QByteArray& line : headerLines(dungeon, checksums))
        listing.addRemark(line);
    return listing;
}

/// A listing that has cleared the map's memory and set A to its address. RAM addresses are all
/// negative integers in N-BASIC, so A can count through them without overflow.
ListingBuilder startLoader(const Dungeon& dungeon, Checksums checksums)
{
    const pc8001::Load load = pc8001::imageLoad(dungeon);
    // A map that fits nowhere is refused before its huge listing is built.
    if (!pc8001::addressThatFits(load))
        pc8001::checkFits(load);
    ListingBuilder listing = startListing(dungeon, checksums);
    listing.addCode(pc8001::clearStatement(load.address)
                    + ":DEFINT A-Z:A=" + pc8001::basicHex(load.address));
    return listing;
}

Output finishLoader(const Dungeon& dungeon, const ListingBuilder& listing)
{
    pc8001::checkFits({.address = dungeon.exports().address,
                       .size = imageSize(dungeon),
                       .program = int(pc8001::tokenise(listing.program()).size())});
    return {pc8001::listingOf(listing.program())};
}

/// Adds the image from `offset` on in decimal: a row, or an event, to a line.
void addDecimal(ListingBuilder& listing, const Dungeon& dungeon, QByteArrayView image, int offset)
{
    const auto add = [&](QByteArrayView bytes) { listing.addNumbers(bytes); };
    forEachPiece(image.first(eventTableOffset(dungeon)).sliced(offset), dungeon.width(), add);
    forEachPiece(image.sliced(eventTableOffset(dungeon)), eventEntryLength, add);
}

/// The symbol of each code in turn. A code that the layout lacks gets a symbol that no row holds.
QByteArray symbolsByCode(const Layout& layout)
{
    QByteArray symbols;
    for (int code = 0; code < kindCount; ++code) {
        const std::optional<Kind> kind = layout.kindOf(code);
        symbols += kind ? layout.symbol(*kind) : '?';
    }
    return symbols;
}

} // namespace

Output writeBasic(const Dungeon& dungeon, const WriteOptions& /*options*/)
{
    const QByteArray symbols = symbolsByCode(dungeon.exports().layout);
    const int area = dungeon.cellsPerFloor();

    ListingBuilder listing = startLoader(dungeon, Checksums::Without);
    listing.addCode(
        QString(R"(K$="%2":FOR F=1 TO %1:P=A)").arg(dungeon.floorCount()).arg(QString(symbols)));
    const qint64 readSymbols = listing.nextNumber();
    listing.addCode("READ R$:FOR X=1 TO LEN(R$):POKE P,INSTR(K$,MID$(R$,X,1))*16-16");
    listing.addCode(QString("P=P+1:NEXT:IF P<A+%1 THEN %2").arg(area).arg(readSymbols));
    listing.addCode(QString("FOR X=1 TO %1:READ C:POKE A,PEEK(A)+C:A=A+1:NEXT:NEXT").arg(area));

    const QByteArray image = imageOf(dungeon);
    if (image.size() > dungeon.cellCount())
        listing.addCode(QString("FOR X=1 TO %1:READ C:POKE A,C:A=A+1:NEXT")
                            .arg(image.size() - dungeon.cellCount()));

    forEachPiece(QByteArrayView(image).first(dungeon.cellCount()), area, [&](QByteArrayView floor) {
        QByteArray kinds;
        QByteArray shades;
        for (const char byte : floor) {
            kinds += symbols[quint8(byte) / 16];
            shades += char(quint8(byte) % 16);
        }
        forEachPiece(kinds, dungeon.width(), [&](QByteArrayView row) { listing.addQuoted(row); });
        forEachPiece(shades, dungeon.width(), [&](QByteArrayView row) { listing.addNumbers(row); });
    });
    addDecimal(listing, dungeon, image, dungeon.cellCount());
    return finishLoader(dungeon, listing);
}

int hexLineChecksum(QByteArrayView bytes, int index)
{
    int sum = index;
    for (const char byte : bytes)
        sum = (sum * 3 + quint8(byte)) & 0xFF;
    return sum;
}

Output writeBasicHex(const Dungeon& dungeon, const WriteOptions& /*options*/)
{
    ListingBuilder listing = startLoader(dungeon, Checksums::With);
    const QByteArray image = imageOf(dungeon);
    const int rowsPerLine = maxHexBytesPerLine / dungeon.width();
    const int perLine = rowsPerLine > 0 ? rowsPerLine * dungeon.width() : maxHexBytesPerLine;
    const qsizetype lastLine = (image.size() - 1) / perLine;

    // The loader takes a fixed count from each line, so a mistyped one cannot overrun the map.
    const qint64 firstData = listing.nextNumber(4);
    listing.addCode(QString("N=%1:FOR L=0 TO %2:READ R$,C$:S=L:IF L=%2 THEN N=%3")
                        .arg(perLine)
                        .arg(lastLine)
                        .arg(image.size() - lastLine * perLine));
    listing.addCode(R"(FOR X=1 TO N:B=VAL("&H"+MID$(R$,X*2-1,2)):POKE A,B:A=A+1)");
    listing.addCode(R"(S=(S*3+B) AND 255:NEXT:IF S=VAL("&H"+C$) THEN NEXT:END)");
    listing.addCode(QString(R"(PRINT "CHECKSUM ERROR IN";%1+CSNG(L)*%2)")
                        .arg(firstData)
                        .arg(dungeon.exports().lineStep));

    int index = 0;
    forEachPiece(image, perLine, [&](QByteArrayView bytes) {
        listing.addData(bytes.toByteArray().toHex().toUpper() + ','
                        + toHex(hexLineChecksum(bytes, index++), 2).toLatin1());
    });
    return finishLoader(dungeon, listing);
}

Output writeBasicData(const Dungeon& dungeon, const WriteOptions& /*options*/)
{
    ListingBuilder listing = startListing(dungeon);
    addDecimal(listing, dungeon, imageOf(dungeon), 0);
    return {pc8001::listingOf(listing.program())};
}

} // namespace meikyu
