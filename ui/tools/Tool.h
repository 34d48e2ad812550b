#pragma once

#include "core/edit/Paint.h"
#include "ui/document/Document.h"

#include <QPointF>

#include <cmath>

namespace meikyu {

/// The mouse over the map. It may be outside the floor.
struct Pointer {
    QPointF exact; ///< In cells: 0.5, 0.5 is the middle of the first.
    Qt::KeyboardModifiers modifiers;

    QPoint cell() const { return {int(std::floor(exact.x())), int(std::floor(exact.y()))}; }
    bool holds(Qt::KeyboardModifier modifier) const { return modifiers.testFlag(modifier); }
};

/// A drag so far. On the press, all three pointers are the same.
struct Stroke {
    Pointer first;
    Pointer previous;
    Pointer last;
    QList<QPointF> spots; ///< Everywhere that the pointer has been, in order.

    static Stroke click(const Pointer& pointer)
    {
        return {pointer, pointer, pointer, {pointer.exact}};
    }

    /// The rectangle of cells between the first pointer and the last.
    QRect rect() const { return QRect::span(first.cell(), last.cell()); }
    /// How many cells the pointer has moved since the press.
    QPoint offset() const { return last.cell() - first.cell(); }
};

/// Turns strokes into changes. A tool knows cells, and nothing of widgets or undo.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// The document as it should look after `stroke`. `start` is how it was before the press, and
    /// `draft` what this function last returned. It is also asked for a click not yet made, to show
    /// the ghost.
    virtual Snapshot drawn(const Stroke& /*stroke*/, const Snapshot& /*start*/,
                           const Snapshot& draft) const
    {
        return draft;
    }

    /// Does what the stroke means outside the dungeon. Called on the press and on each move.
    virtual void follow(const Stroke& /*stroke*/) {}
    /// Called once a stroke has been released and recorded.
    virtual void finish(const Stroke& /*stroke*/) {}
    /// What to do once the toolbox has put a lent tool away, which may be to lend another.
    virtual std::function<void()> sequel(const Stroke& /*stroke*/) const { return {}; }

    /// What the history calls its strokes, if not by the tool's name.
    virtual std::optional<QString> stepName() const { return std::nullopt; }

    /// True if it would paint this kind, were it the palette's.
    virtual bool paints(Kind /*kind*/) const { return false; }
    /// What a click paints in the first-person view, if anything.
    virtual std::optional<Brush> brushInView() const { return std::nullopt; }
    /// True if, among thin walls, it matters which edge of a cell is pointed at.
    virtual bool aimsAtEdges() const { return false; }
    /// False for a tool that is lent for a certain cell, which any other edit may have moved.
    virtual bool outlastsEdits() const { return true; }
};

} // namespace meikyu
