#pragma once

#include "core/play/story/StoryState.h"
#include "ui/views/MapRenderer.h"

#include <QWidget>

class QPaintEvent;

namespace meikyu {

/// The party's floor as it really is at this point of a game.
class LiveMap : public QWidget {
public:
    explicit LiveMap(const Plot& plot);

    void display(const StoryState& state);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Plot& plot_;
    StoryState state_;
    MapRenderer renderer_;
};

} // namespace meikyu
