#pragma once

#include "core/edit/Paint.h"

#include <QObject>

namespace meikyu {

/// What the tools paint with. Walls and floors each remember their own colour.
class Palette : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { KindAndColour, KindOnly, ColourOnly, MarkOnly };

    /// Translated, in the order of Mode.
    static QStringList modeNames();

    /// The chosen kind in its chosen colour.
    Cell cell() const { return cellOf(kind_); }
    /// `kind` in the colour that it would be painted in.
    Cell cellOf(Kind kind) const
    {
        return {kind, isOpen(kind) ? floorColour_ : wallColour_, marked_};
    }
    Mode mode() const { return mode_; }

    Brush brush() const
    {
        return mode_ == Mode::MarkOnly ? Brush{.mark = true} : masked(cell(), mode_);
    }
    /// The solid wall that the room tool builds.
    Brush wall() const { return masked(cellOf(Kind::Wall), Mode::KindAndColour); }
    Brush eraser() const { return masked(Cell(), mode_); }

    /// What digging and the room tool leave: the chosen monster zone, or else passage.
    Cell ground() const { return cellOf(isPlainFloor(kind_) ? kind_ : Kind::Passage); }

    void setMarked(bool marked) { pick(Cell(kind_, cell().colour(), marked)); }
    void setKind(Kind kind) { pick(cellOf(kind)); }
    void setColour(Colour colour) { pick(cell().with(colour)); }
    void pick(Cell cell);
    void setMode(Mode mode);

    /// Where a dungeon has thin walls, whether walls are painted as blocks all the same.
    bool paintsBlocks() const { return blocks_; }
    void setPaintsBlocks(bool blocks);

signals:
    void changed();

private:
    Brush masked(Cell cell, Mode mode) const;

    Kind kind_ = Kind::Wall;
    Colour wallColour_ = Colour::White;
    Colour floorColour_ = Colour::Black;
    bool marked_ = false;
    bool blocks_ = false;
    Mode mode_ = Mode::KindAndColour;
};

} // namespace meikyu
