#pragma once

#include "core/import/Rows.h"

#include <QSet>

namespace meikyu {

/// Rows that belong together, and may be a map: a rectangle of values, unless something is wrong
/// with it. It has one floor, or several of one size.
struct Grid {
    std::shared_ptr<const Values> values;
    Rows rows;
    bool isNumbers = false; ///< Or else symbols.
    Rows colours;           ///< Of a grid of symbols: a shade for each cell.
    Rows rest;        ///< After a remark's symbols and colours: the bytes of edges and events.
    QByteArray edges; ///< Of a wall drawing: an edge byte for each cell.
    std::shared_ptr<const Remark> remark;
    bool mayRunOn = false;     ///< Its lines need not be the map's rows.
    bool isForeign = false;    ///< Its values are never Meikyu's bytes, whatever they look like.
    QString name;              ///< Where the file gives it one.
    QSet<qint64> solidNumbers; ///< Those that the file says cannot be walked through.
    QStringList notes;

    /// Rows of numbers that were stored as such, and not as text. There must be some.
    static Grid ofNumbers(const QList<quint32>& numbers, int width);

    /// At least 3x3, mostly of one width, and not all one value.
    bool couldBeAMap() const;
    /// Its name, or what it is made of and where.
    QString label() const;
};

/// The size of a grid's floors: as given, or else as its rows and gaps show. Throws an Error that
/// names the row at fault. Nothing is padded or clipped.
QSize floorSizeOf(const Grid& grid, std::optional<QSize> given);
/// The rows of each floor, by their gaps. A slight gap counts if it leaves them about equally tall.
QList<Rows> floorsIn(const Rows& rows);
/// Throws an Error unless each row is `width` long, or one of the pieces of such a row.
void checkPieces(const Rows& rows, int width);

} // namespace meikyu
