#include "ui/panels/PreviewPanel.h"

namespace meikyu {

PreviewPanel::PreviewPanel(Document& document, Palette& palette, QWidget* parent)
    : WireframeView(parent), document_(document), palette_(palette)
{
    const auto refresh = [this] { display(document_.dungeon(), document_.party()); };
    connect(&document_, &Document::partyMoved, this, refresh);
    connect(this, &WireframeView::clicked, this, &PreviewPanel::use);
    document_.watch(this, refresh);
}

void PreviewPanel::use(const SceneItem& item, Qt::MouseButton button)
{
    const Position target =
        document_.dungeon().wrapped(item.slot.isFace() ? item.position.ahead() : item.position);
    const Kind edge = item.slot.isFace() ? document_.dungeon().edge(item.position) : Kind::Passage;
    if (button == Qt::RightButton && !isOpen(edge)) {
        palette_.setKind(edge);
    } else if (button == Qt::RightButton) {
        palette_.pick(document_.dungeon().cell(target));
    } else if (button == Qt::LeftButton) {
        document_.edit(Tr::tr("Brush"), [&](Snapshot& snapshot) {
            if (item.slot.isFace())
                paintAhead(snapshot.dungeon, item.position, palette_.brush());
            else
                paint(snapshot.editFloor(), target.point(), palette_.brush());
        });
    }
    document_.chooseCell(target.point());
}

} // namespace meikyu
