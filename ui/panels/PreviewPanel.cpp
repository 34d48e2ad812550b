#include "ui/panels/PreviewPanel.h"

namespace meikyu {

PreviewPanel::PreviewPanel(Document& document, Palette& palette, QWidget* parent)
    : WireframeView(parent), document_(document), palette_(palette)
{
    const auto refresh = [this] { display(document_.dungeon(), document_.party()); };
    connect(&document_, &Document::changed, this, refresh);
    connect(&document_, &Document::partyMoved, this, refresh);
    connect(this, &WireframeView::clicked, this, &PreviewPanel::use);
    refresh();
}

void PreviewPanel::use(const SceneItem& item, Qt::MouseButton button)
{
    const Position target = item.slot.isFace() ? item.position.ahead() : item.position;
    if (button == Qt::RightButton) {
        palette_.pick(document_.dungeon().cell(target));
    } else if (button == Qt::LeftButton) {
        document_.edit(Tr::tr("Brush"), [&](Snapshot& snapshot) {
            paint(snapshot.editFloor(), target.point(), palette_.brush());
        });
    }
    document_.chooseCell(target.point());
}

} // namespace meikyu
