#include "ui/panels/CellStatus.h"

#include "core/base/Hex.h"
#include "core/model/Image.h"

namespace meikyu {

CellStatus::CellStatus(const Document& document, const Toolbox& toolbox, QWidget* parent)
    : QLabel(parent), document_(document), toolbox_(toolbox)
{
    setTextFormat(Qt::PlainText);
    connect(&toolbox_, &Toolbox::pointerMoved, this, &CellStatus::refresh);
    document_.watch(this, [this] { refresh(); });
}

void CellStatus::refresh()
{
    const Dungeon& dungeon = document_.dungeon();
    const std::optional<QPoint> point = toolbox_.hoveredCell();
    if (!point) {
        setText(dimensionsLabel(dungeon));
        return;
    }
    const Position place = Position::at(*point, document_.floorIndex());
    const Cell cell = dungeon.cell(place);
    const pc8001::Placement placement = document_.project().firstTarget().placement();
    QStringList parts{document_.coordinates().labelOf(place), kindName(cell.kind()),
                      colourName(cell.colour()),
                      Tr::tr("byte %1h at %2h")
                          .arg(toHex(placement.layout.encode(cell), 2),
                               toHex(placement.addressOf(dungeon, dungeon.indexOf(place)), 4))};
    if (dungeon.options().thinWalls)
        parts << Tr::tr("north and west walls %1h")
                     .arg(toHex(quint8(imagePart(dungeon, placement.layout,
                                                 dungeon.cellCount() + dungeon.indexOf(place), 1)
                                           .at(0)),
                                2));
    setText(parts.join("  ·  "));
}

} // namespace meikyu
