#include "ui/tools/Palette.h"

namespace meikyu {

QStringList Palette::modeNames()
{
    return {Tr::tr("Paint kind and colour"), Tr::tr("Paint kind only"), Tr::tr("Paint colour only"),
            Tr::tr("Paint mark only")};
}

void Palette::pick(Cell cell)
{
    kind_ = cell.kind();
    (isOpen(kind_) ? floorColour_ : wallColour_) = cell.colour();
    marked_ = cell.marked();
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
