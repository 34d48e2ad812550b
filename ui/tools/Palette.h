#pragma once

#include "core/edit/Paint.h"

#include <QObject>

namespace meikyu {

/// What the tools paint with. Walls and floors each remember their own colour.
class Palette : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { KindAndColour, KindOnly, ColourOnly, MarkOnly };

    /// Translated, in the order of Mode: in full, and as one word.
    static QStringList modeNames();
    static QStringList shortModeNames();

    /// The chosen kind in its chosen colour.
    Cell cell() const { return cellOf(kind_); }
    /// `kind` in the colour that it would be painted in.
    Cell cellOf(Kind kind) const
    {
        return {kind, usesFloorColour(kind) ? floorColour_ : wallColour_, marked_};
    }
    /// Thin walls have no colour of their own, and are seen in that of the floor.
    bool usesFloorColour(Kind kind) const { return isOpen(kind) || paintsEdges(); }
    /// A ladder, chest or warp keeps the colour of its cell, unless a colour is chosen after it.
    bool keepsCellsColour() const
    {
        return isOpen(kind_) && !isPlainFloor(kind_) && !colourChosen_;
    }
    Mode mode() const { return mode_; }

    Brush brush() const;
    /// The solid wall that the room tool builds.
    Brush wall() const { return masked(cellOf(Kind::Wall), Mode::KindAndColour); }
    Brush eraser() const;
    /// What digging and the room tool leave: the chosen monster zone, or else passage.
    Cell ground() const { return cellOf(isPlainFloor(kind_) ? kind_ : Kind::Passage); }

    // Choosing a kind or a colour also leaves any mode that would not paint it.
    void setKind(Kind kind);
    void setColour(Colour colour);
    void setMarked(bool marked);
    /// Takes a cell of the map as the brush.
    void pick(Cell cell);
    /// The same, for a thin wall.
    void pickEdge(Kind kind);
    void setMode(Mode mode);

    /// True if kinds of wall go on the edges between cells.
    bool paintsEdges() const { return hasThinWalls_ && !blocks_; }
    void setHasThinWalls(bool has);
    /// Where a dungeon has thin walls, whether walls are painted as blocks all the same.
    bool paintsBlocks() const { return blocks_; }
    void setPaintsBlocks(bool blocks);

signals:
    void changed();
    void kindChosen(meikyu::Kind kind);

private:
    Brush masked(Cell cell, Mode mode) const;
    Colour& colourOf(Kind kind) { return usesFloorColour(kind) ? floorColour_ : wallColour_; }

    Kind kind_ = Kind::Wall;
    Colour wallColour_ = Colour::White;
    Colour floorColour_ = Colour::Black;
    bool marked_ = false;
    bool colourChosen_ = false;
    bool hasThinWalls_ = false;
    bool blocks_ = false;
    Mode mode_ = Mode::KindAndColour;
};

} // namespace meikyu
