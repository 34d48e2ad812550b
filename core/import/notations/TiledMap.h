#pragma once

#include "core/base/Progress.h"

#include <QMap>
#include <QPoint>
#include <QSet>
#include <QSize>

namespace meikyu {

/// What Meikyu needs of a map of Tiled's, whether it was saved as TMX or as TMJ.
struct TiledMap {
    using Properties = QMap<QString, QString>;

    struct Layer {
        QString name;
        QSize size;
        QList<quint32> tiles; ///< Row after row, without the flags that flip them. 0 is no tile.
    };

    struct Object {
        int layersBefore; ///< How many tile layers lie beneath it.
        QPoint cell;
        Properties properties;
    };

    Properties properties;
    QList<Layer> layers;
    QList<Object> objects;
    /// The tiles that have a property such as "collides", in the tilesets that the map holds.
    QSet<qint64> solidTiles;

    /// Throws an Error if it is damaged, or stored in a way that Meikyu does not read.
    static TiledMap read(const QByteArray& bytes, const Progress& progress);
};

} // namespace meikyu
