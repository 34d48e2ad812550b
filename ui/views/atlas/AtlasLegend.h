#pragma once

#include "ui/views/atlas/Atlas.h"

class QPainter;

namespace meikyu {

/// Names each sign that is on some floors of an atlas.
class AtlasLegend {
public:
    AtlasLegend(const Atlas& atlas, const QList<int>& floors, int width);

    int height() const;
    void draw(QPainter& painter) const;

private:
    struct Sign {
        QString name;
        std::function<void(QPainter&, const QRect&)> draw;
    };

    MapStyle style_;
    int columns_;
    QList<Sign> signs_;
};

} // namespace meikyu
