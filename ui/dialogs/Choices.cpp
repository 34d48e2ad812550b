#include "ui/dialogs/Choices.h"

#include "core/import/Encoding.h"

#include <QComboBox>

namespace meikyu {

void offerLayouts(QComboBox& box, const std::optional<Layout>& custom, const Layout& current)
{
    QList<Layout> layouts = Layout::builtIn();
    if (custom)
        layouts << *custom;
    box.clear();
    for (const Layout& layout : std::as_const(layouts))
        box.addItem(layout.name(), QVariant::fromValue(layout));
    box.setCurrentIndex(int(layouts.indexOf(current)));
}

Layout chosenLayout(const QComboBox& box)
{
    return box.currentIndex() < 0 ? Layout::standard() : box.currentData().value<Layout>();
}

void offerEncodings(QComboBox& box, const QString& current)
{
    box.addItem("Unicode (UTF-8)", QString());
    QStringList names = usualEncodings() << current;
    names.removeAll(QString());
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        box.addItem(name, name);
    box.setCurrentIndex(int(names.indexOf(current)) + 1);
}

} // namespace meikyu
