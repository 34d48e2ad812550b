#pragma once

#include "ui/views/MapView.h"
#include "ui/views/WireframeView.h"
#include "ui/window/Editor.h"

#include <QAction>
#include <QApplication>
#include <QThreadPool>

namespace meikyu {

/// The real window with a dungeon in it, and the checker at work in the background.
class Desk {
public:
    explicit Desk(const Dungeon& dungeon) : far_(dungeon.width() - 2.5, dungeon.height() - 2.5)
    {
        editor_.start();
        document().reset({dungeon});
        QThreadPool::globalInstance()->waitForDone();
        repaint();
    }
    ~Desk() { QThreadPool::globalInstance()->waitForDone(); }
    Q_DISABLE_COPY_MOVE(Desk)

    Document& document() { return editor_.workspace().document; }
    Toolbox& tools() { return editor_.workspace().toolbox; }
    void command(const char* id) { editor_.window().findChild<QAction*>(id)->trigger(); }

    /// Drags over nearly the whole floor.
    void sweep()
    {
        tools().press({{0.5, 0.5}});
        tools().move({far_});
        tools().release();
    }

    void repaint()
    {
        editor_.window().findChild<MapView*>()->update();
        editor_.window().findChild<WireframeView*>()->update();
        QApplication::processEvents();
    }

private:
    Editor editor_;
    QPointF far_;
};

} // namespace meikyu
