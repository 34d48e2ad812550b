#include "ui/tools/Palette.h"

namespace meikyu {

QStringList Palette::modeNames()
{
    return {Tr::tr("Paint kind and colour"), Tr::tr("Paint kind only"), Tr::tr("Paint colour only"),
            Tr::tr("Paint mark only")};
}

QStringList Palette::shortModeNames()
{
    return {Tr::tr("Both"), Tr::tr("Kind"), Tr::tr("Colour"), Tr::tr("Mark")};
}

Brush Palette::brush() const
{
    if (mode_ == Mode::MarkOnly)
        return {.mark = true};
    Brush result = masked(cell(), mode_);
    result.keepsFloorColour = keepsCellsColour() && mode_ == Mode::KindAndColour;
    if (result.keepsFloorColour && !marked_)
        result.mark.reset();
    return result;
}

Brush Palette::eraser() const
{
    Brush result = masked(Cell(), mode_);
    result.clearsEvents = result.kind.has_value();
    return result;
}

void Palette::setKind(Kind kind)
{
    kind_ = kind;
    colourChosen_ = false;
    setMode(mode_ == Mode::KindOnly ? mode_ : Mode::KindAndColour);
    emit kindChosen(kind);
}

void Palette::setColour(Colour colour)
{
    colourOf(kind_) = colour;
    colourChosen_ = true;
    setMode(mode_ == Mode::ColourOnly ? mode_ : Mode::KindAndColour);
}

void Palette::setMarked(bool marked)
{
    marked_ = marked;
    emit changed();
}

void Palette::pick(Cell cell)
{
    kind_ = cell.kind();
    blocks_ |= hasThinWalls_ && !isOpen(kind_);
    colourOf(kind_) = cell.colour();
    colourChosen_ = true;
    setMarked(cell.marked());
}

void Palette::pickEdge(Kind kind)
{
    kind_ = kind;
    setPaintsBlocks(false);
}

void Palette::setHasThinWalls(bool has)
{
    if (std::exchange(hasThinWalls_, has) != has)
        emit changed();
}

void Palette::setMode(Mode mode)
{
    mode_ = mode;
    emit changed();
}

void Palette::setPaintsBlocks(bool blocks)
{
    blocks_ = blocks;
    emit changed();
}

Brush Palette::masked(Cell cell, Mode mode) const
{
    switch (mode) {
    case Mode::KindOnly: return {.kind = cell.kind(), .prefersEdges = !blocks_};
    case Mode::ColourOnly: return {.colour = cell.colour()};
    case Mode::MarkOnly: return {.mark = cell.marked()};
    case Mode::KindAndColour: break;
    }
    return {cell.kind(), cell.colour(), cell.marked(), !blocks_};
}

} // namespace meikyu
