#include "ui/dialogs/import/SectionStrip.h"

#include "ui/views/Thumbnail.h"

#include <QListWidgetItem>
#include <QScrollBar>
#include <QSignalBlocker>
#include <QStyle>

namespace meikyu {
namespace {

constexpr QSize thumbnailSize(72, 52);
constexpr int itemWidth = 132;
constexpr int labelLines = 2;
constexpr int padding = 10;

} // namespace

SectionStrip::SectionStrip()
{
    setObjectName("sections");
    setAccessibleName(Tr::tr("Sections"));
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setWordWrap(true);
    setIconSize(thumbnailSize);
    setGridSize(
        {itemWidth, thumbnailSize.height() + labelLines * fontMetrics().lineSpacing() + padding});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height()
                   + 2 * frameWidth());
    hide();
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        chosen_ = row + 1;
        emit sectionChosen();
    });
}

void SectionStrip::display(const QList<ImportReading::Choice>& sections, int current)
{
    const QSignalBlocker quiet(this);
    // The items are kept, so that the strip stays where it was scrolled to.
    while (count() > sections.size())
        delete item(count() - 1);
    for (int index = 0; index < sections.size(); ++index) {
        const auto& [label, floor] = sections[index];
        QListWidgetItem* shown = index < count() ? item(index) : new QListWidgetItem(this);
        shown->setText(label);
        shown->setToolTip(label.toHtmlEscaped());
        shown->setIcon(floor ? thumbnailOf(*floor)
                             : style()->standardIcon(QStyle::SP_MessageBoxWarning));
        shown->setSizeHint(gridSize());
    }
    setCurrentRow(current);
    setVisible(!sections.isEmpty());
}

} // namespace meikyu
