#pragma once

#include "core/formats/rows/Grid.h"
#include "core/formats/rows/Header.h"
#include "core/formats/rows/Symbols.h"

namespace meikyu {

/// A map given as rows of symbols and, if it has them, rows of colours.
class SymbolMap {
public:
    explicit SymbolMap(const Header& header);

    qsizetype colourCount() const { return shades_.values().size(); }
    bool isEmpty() const { return kinds_.isEmpty(); }

    // Each throws an Error at a character or value that it does not know.
    void addSymbols(QStringView row, TextPlace place);
    /// One digit or colour name for each cell.
    void addColours(QStringView row, TextPlace place);
    /// One item for each cell: a number from 0 to 15, or a colour name.
    void addColours(const QList<QStringView>& items, TextPlace place);

    void endFloor(Grid::Break how = Grid::Break::Surely) { kinds_.endFloor(how); }

    /// Without colours, walls are white and floors black.
    /// `rest` is what follows the cells in the image.
    Project project(const QByteArray& rest = {}) const;

private:
    void addShades(const QByteArray& shades, TextPlace place);
    /// The size of a floor, as given or as measured, once the rows are checked against it.
    QSize checkedSize() const;
    /// The cell bytes in the header's layout.
    QByteArray cells() const;

    const Header& header_;
    Symbols symbols_;
    Grid kinds_;
    Grid shades_;
    bool coloursEndFloors_ = false; ///< Not when each row has its own colours after it.
};

} // namespace meikyu
