#include "ui/panels/PreviewPanel.h"

namespace meikyu {

PreviewPanel::PreviewPanel(Document& document, Palette& palette, const Toolbox& toolbox,
                           QWidget* parent)
    : WireframeView(parent), document_(document), palette_(palette), toolbox_(toolbox)
{
    const auto refresh = [this] {
        display(document_.dungeon(), document_.party(), document_.coordinates());
    };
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
        palette_.pickEdge(edge);
    } else if (button == Qt::RightButton) {
        palette_.pick(document_.dungeon().cell(target));
    } else if (const std::optional<Brush> brush = toolbox_.inHand().tool->brushInView();
               brush && button == Qt::LeftButton) {
        paintOn(item, *brush);
    }
    document_.chooseCell(target.point());
}

void PreviewPanel::paintOn(const SceneItem& item, const Brush& brush)
{
    bool suits = false;
    document_.edit(Tr::tr(toolbox_.inHand().name), [&](Snapshot& snapshot) {
        suits =
            (item.slot.isFace() ? paintFace : paintGround)(snapshot.dungeon, item.position, brush);
    });
    if (!suits)
        document_.announce(item.slot.isFace()
                               ? Tr::tr("That is a wall, and this goes on the floor.")
                               : Tr::tr("This cannot go on the floor there."));
}

} // namespace meikyu
