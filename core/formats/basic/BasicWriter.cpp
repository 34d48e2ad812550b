#include "core/formats/basic/BasicWriter.h"

#include "core/base/Bytes.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/InLegend.h"
#include "core/formats/RemarkOf.h"
#include "core/formats/basic/ProgramText.h"
#include "core/model/EventTable.h"
#include "core/pc8001/Memory.h"
#include "core/pc8001/basic/ListingBuilder.h"

#include <algorithm>

namespace meikyu {
namespace {

using pc8001::ListingBuilder;

constexpr int maxHexBytesPerLine = 32;

enum class Checksums : std::uint8_t { Without, With };

/// Makes the listing of a loader.
using Loader = pc8001::Program (*)(const Export&);

ListingBuilder startListing(const Export& job, Checksums checksums = Checksums::Without)
{
    ListingBuilder listing(job.target.firstLine, job.target.lineStep);
    Remark remark = remarkOf(job);
    remark.checked = checksums == Checksums::With;
    for (const QByteArray& line : remark.lines())
        listing.addRemark(machineText(QString::fromUtf8(line), {}));
    return listing;
}

/// A listing that has cleared the map's memory and set A to its address. RAM addresses are all
/// negative integers in N-BASIC, so A can count through them without overflow.
ListingBuilder startLoader(const Export& job, Checksums checksums)
{
    ListingBuilder listing = startListing(job, checksums);
    listing.addCode(pc8001::clearStatement(job.target.address)
                    + ":DEFINT A-Z:A=" + pc8001::basicHex(job.target.address));
    return listing;
}

pc8001::Load loadOf(const Export& job, Loader loader)
{
    pc8001::Load load = blockLoad(job);
    // A map that fits nowhere is spared the building of its huge listing.
    if (pc8001::addressThatFits(load))
        load.program = int(pc8001::tokenise(loader(job)).size());
    return load;
}

Output writeLoader(const Export& job, Loader loader)
{
    const pc8001::Load load = loadOf(job, loader);
    pc8001::checkFits(load);
    return {textFileOf(loader(job)), pc8001::notesOnModels(load)};
}

/// Adds the image from `offset` on in decimal: a row, or an event, to a line.
void addDecimal(ListingBuilder& listing, const Export& job, QByteArrayView image, int offset)
{
    const Dungeon& dungeon = job.dungeon;
    const auto add = [&](QByteArrayView bytes) {
        job.progress.report(bytes.data() - image.data(), image.size());
        listing.addNumbers(bytes);
    };
    forEachPiece(image.first(eventTableOffset(dungeon)).sliced(offset), dungeon.width(), add);
    forEachPiece(image.sliced(eventTableOffset(dungeon)), eventEntryLength, add);
}

/// Adds each row as numbers or, if the legend has symbols, as a string.
void addInLegend(ListingBuilder& listing, const Export& job)
{
    const Legend& legend = job.target.legend;
    const std::array values = valuesByKind(legend);
    if (std::ranges::contains(values, "\""))
        throw Error(Tr::tr(
            "A string in BASIC cannot hold a quotation mark. Give the legend another symbol."));
    for (const Floor& floor : job.dungeon.floors()) {
        job.progress.stopIfCancelled();
        if (!isAllNumbers(legend)) {
            for (const QString& row : rowsInLegend(floor, legend))
                listing.addQuoted(machineText(row, {}));
            continue;
        }
        forEachPiece(floor.cells(), job.dungeon.width(), [&](QByteArrayView row) {
            listing.addNumbers(
                row, [&](std::uint8_t byte) { return values[int(Cell(byte).kind())].toInt(); });
        });
    }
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

pc8001::Program symbolLoader(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    const QByteArray symbols = symbolsByCode(job.target.layout);
    const int area = dungeon.cellsPerFloor();

    ListingBuilder listing = startLoader(job, Checksums::Without);
    listing.addCode(
        QString(R"(K$="%2":FOR F=1 TO %1:P=A)").arg(dungeon.floorCount()).arg(QString(symbols)));
    const qint64 readSymbols = listing.nextNumber();
    listing.addCode("READ R$:FOR X=1 TO LEN(R$):POKE P,INSTR(K$,MID$(R$,X,1))*16-16");
    listing.addCode(QString("P=P+1:NEXT:IF P<A+%1 THEN %2").arg(area).arg(readSymbols));
    listing.addCode(QString("FOR X=1 TO %1:READ C:POKE A,PEEK(A)+C:A=A+1:NEXT:NEXT").arg(area));

    const QByteArray image = imageOf(dungeon, job.target.layout);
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
    addDecimal(listing, job, image, dungeon.cellCount());
    return listing.program();
}

pc8001::Program hexLoader(const Export& job)
{
    const Dungeon& dungeon = job.dungeon;
    ListingBuilder listing = startLoader(job, Checksums::With);
    const QByteArray image = imageOf(dungeon, job.target.layout);
    const int rowsPerLine = maxHexBytesPerLine / dungeon.width();
    const int perLine = rowsPerLine > 0 ? rowsPerLine * dungeon.width() : maxHexBytesPerLine;
    const qsizetype lastLine = (image.size() - 1) / perLine;

    // The loader takes a fixed count from each line, so a mistyped one cannot overrun the map.
    constexpr int linesOfCode = 4;
    const qint64 firstData = listing.nextNumber(linesOfCode);
    listing.addCode(QString("N=%1:FOR L=0 TO %2:READ R$,C$:S=L:IF L=%2 THEN N=%3")
                        .arg(perLine)
                        .arg(lastLine)
                        .arg(image.size() - lastLine * perLine));
    listing.addCode(R"(FOR X=1 TO N:B=VAL("&H"+MID$(R$,X*2-1,2)):POKE A,B:A=A+1)");
    listing.addCode(R"(S=(S*3+B) AND 255:NEXT:IF S=VAL("&H"+C$) THEN NEXT:END)");
    listing.addCode(QString(R"(PRINT "CHECKSUM ERROR IN";%1+CSNG(L)*%2)")
                        .arg(firstData)
                        .arg(job.target.lineStep));

    int index = 0;
    forEachPiece(image, perLine, [&](QByteArrayView bytes) {
        listing.addData(bytes.toByteArray().toHex().toUpper() + ','
                        + toHex(hexLineChecksum(bytes, index++), 2).toLatin1());
    });
    return listing.program();
}

} // namespace

pc8001::Load basicLoad(const Export& job)
{
    return loadOf(job, symbolLoader);
}

pc8001::Load basicHexLoad(const Export& job)
{
    return loadOf(job, hexLoader);
}

Output writeBasic(const Export& job)
{
    return writeLoader(job, symbolLoader);
}

Output writeBasicHex(const Export& job)
{
    return writeLoader(job, hexLoader);
}

Output writeBasicData(const Export& job)
{
    ListingBuilder listing = startListing(job);
    if (job.target.legend.isEmpty())
        addDecimal(listing, job, imageOf(job.dungeon, job.target.layout), 0);
    else
        addInLegend(listing, job);
    return {textFileOf(listing.program())};
}

} // namespace meikyu
