#pragma once

#include "ui/document/Coordinates.h"
#include "ui/views/MapViewport.h"
#include "ui/views/atlas/Atlas.h"

#include <QFont>

class QPainter;

namespace meikyu {

/// The type of an atlas's lists.
QFont atlasFont();

/// One floor of an atlas: its title, its map, and a numbered list of its notes and warps.
class FloorSheet {
public:
    /// Cells are drawn as shapes if `asVectors`, and otherwise as pixels.
    FloorSheet(Atlas atlas, int floor, int cellSize, bool asVectors);

    int floor() const { return floor_; }
    QSize size() const { return size_; }
    void draw(QPainter& painter) const;

private:
    /// A line of the list, and the badge that stands for it on the map.
    struct Entry {
        QPoint cell;
        QString badge;
        QColor colour;
        QString text;
        int height = 0;
    };

    Coordinates coordinates() const { return {atlas_.dungeon.height(), atlas_.countsFromBottom}; }
    void listEvents();
    QRect textRect(int top) const;
    void drawMap(QPainter& painter) const;
    void drawMarks(QPainter& painter) const;
    void drawList(QPainter& painter) const;

    Atlas atlas_;
    int floor_;
    bool asVectors_;
    MapViewport viewport_;
    QSize mapSize_; ///< With its rulers and margins.
    QList<Entry> entries_;
    int unlisted_ = 0;
    QSize size_;
};

} // namespace meikyu
