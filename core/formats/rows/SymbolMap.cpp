#include "core/formats/rows/SymbolMap.h"

namespace meikyu {
namespace {

Error notAColour(QStringView item, TextPlace place)
{
    return place.unknown(item.isEmpty() ? QChar(' ') : item.front(),
                         Tr::tr("%1 is not a colour. Colours are 0 to 7, or 8 to 15 with the mark.")
                             .arg(excerpt(item)));
}

} // namespace

SymbolMap::SymbolMap(const Header& header) : header_(header), symbols_(header.layout()) {}

void SymbolMap::addSymbols(QStringView row, TextPlace place)
{
    QByteArray kinds(row.size(), 0);
    for (qsizetype x = 0; x < row.size(); ++x) {
        const std::optional<Kind> kind = symbols_.kindOf(row[x]);
        if (!kind)
            throw place.unknown(
                row[x],
                Tr::tr("%1 at x=%2 is not a map symbol.").arg(excerpt(row.sliced(x, 1))).arg(x));
        kinds[x] = char(*kind);
    }
    kinds_.addRow(kinds, place);
}

void SymbolMap::addColours(QStringView row, TextPlace place)
{
    QByteArray shades(row.size(), 0);
    for (qsizetype x = 0; x < row.size(); ++x) {
        const int shade = Symbols::shadeOf(row[x]);
        if (shade < 0)
            throw notAColour(row.sliced(x, 1), place);
        shades[x] = char(shade);
    }
    addShades(shades, place);
}

void SymbolMap::addColours(const QList<QStringView>& items, TextPlace place)
{
    QByteArray shades;
    for (const QStringView item : items) {
        bool ok = true;
        const bool isHex = item.startsWith(u"&H", Qt::CaseInsensitive);
        const int shade = item.size() == 1 ? Symbols::shadeOf(item.front())
                                           : item.mid(isHex ? 2 : 0).toInt(&ok, isHex ? 16 : 10);
        if (!ok || shade < 0 || shade > 15)
            throw notAColour(item, place);
        shades += char(shade);
    }
    addShades(shades, place);
}

void SymbolMap::addShades(const QByteArray& shades, TextPlace place)
{
    if (shades_.isEmpty())
        coloursEndFloors_ = kinds_.rowCount() > 1;
    shades_.addRow(shades, place);
    if (coloursEndFloors_)
        endFloor();
}

QSize SymbolMap::checkedSize() const
{
    const QSize size = header_.size() ? *header_.size() : kinds_.measure();
    kinds_.checkPieces(size.width());
    if (shades_.isEmpty())
        return size;
    if (shades_.values().size() != kinds_.values().size() || !shades_.looksWrapped())
        shades_.checkPieces(size.width());
    if (shades_.values().size() != kinds_.values().size())
        throw shades_.lastPlace().error(
            Tr::tr("There are %1 rows of symbols, but %2 rows of colours.")
                .arg(kinds_.values().size() / size.width())
                .arg(shades_.values().size() / size.width()));
    return size;
}

QByteArray SymbolMap::cells() const
{
    const Layout layout = header_.layout();
    QByteArray bytes = kinds_.values();
    for (qsizetype index = 0; index < bytes.size(); ++index) {
        const auto kind = Kind(bytes.at(index));
        const int shade = shades_.isEmpty() ? Cell::plain(kind).shade() : shades_.values()[index];
        // A kind that the layout folds keeps its own code, so that decoding refuses it.
        const int code =
            layout.folded(Cell::plain(kind)).kind() == kind ? layout.code(kind) : int(kind);
        bytes[index] = char(code * 16 + shade);
    }
    return bytes;
}

Project SymbolMap::project(const QByteArray& rest) const
{
    const QSize size = checkedSize();
    return header_.projectFrom(cells() + rest, size);
}

} // namespace meikyu
