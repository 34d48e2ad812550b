#include "ui/dialogs/LayoutChoice.h"

#include <QComboBox>

namespace meikyu {

void offerLayouts(QComboBox& box, const Layout& current)
{
    QList<Layout> layouts = Layout::builtIn();
    if (!layouts.contains(current))
        layouts << current;
    box.clear();
    for (const Layout& layout : layouts)
        box.addItem(layout.id, QVariant::fromValue(layout));
    box.setCurrentIndex(int(layouts.indexOf(current)));
}

Layout chosenLayout(const QComboBox& box)
{
    return box.currentIndex() < 0 ? Layout::standard() : box.currentData().value<Layout>();
}

} // namespace meikyu
