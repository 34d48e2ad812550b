#include "ui/dialogs/import/ValueTable.h"

#include "ui/views/Glyphs.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSignalBlocker>
#include <QSizePolicy>
#include <QTableWidgetItem>
#include <QWheelEvent>

namespace meikyu {
namespace {

enum Column { Value, Count, Meaning };

/// More than anybody would go through. The rarer values keep the kinds that were guessed.
constexpr int mostRows = 200;
constexpr int mostRowsInView = 7;

/// Leaves the wheel to the table, so that scrolling past a kind does not change it.
class KindBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QTableWidgetItem* itemFor(const QString& value)
{
    auto* item = new QTableWidgetItem(value == " " ? Tr::tr("(space)") : value);
    if (value.size() == QString("#RRGGBB").size() && value.startsWith('#'))
        item->setData(Qt::DecorationRole, QColor(value));
    return item;
}

} // namespace

ValueTable::ValueTable() : QTableWidget(0, 3)
{
    setObjectName("values");
    setAccessibleName(Tr::tr("Values"));
    setHorizontalHeaderLabels({Tr::tr("Value"), Tr::tr("Cells"), Tr::tr("Kind")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Meaning, QHeaderView::Stretch);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ValueTable::display(QList<Proposal> values)
{
    std::ranges::stable_sort(values, std::greater(), &Proposal::count);
    setRowCount(int(std::min<qsizetype>(values.size(), mostRows)));
    texts_.clear();
    for (int row = 0; row < rowCount(); ++row) {
        const Proposal& value = values[row];
        texts_ << value.text;
        setItem(row, Value, itemFor(value.text));
        setItem(row, Count, new QTableWidgetItem(QString::number(value.count)));
        item(row, Count)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (cellWidget(row, Meaning) == nullptr)
            addKindBox(row);
        auto* box = qobject_cast<QComboBox*>(cellWidget(row, Meaning));
        const QSignalBlocker quiet(box);
        box->setObjectName("kind-" + value.text);
        box->setAccessibleName(item(row, Value)->text());
        box->setCurrentIndex(int(value.kind));
    }
    updateGeometry();
}

QSize ValueTable::sizeHint() const
{
    constexpr int lettersAcross = 40;
    return {lettersAcross * fontMetrics().horizontalAdvance('x'),
            horizontalHeader()->sizeHint().height() + 2 * frameWidth()
                + std::min(rowCount(), mostRowsInView) * verticalHeader()->defaultSectionSize()};
}

void ValueTable::addKindBox(int row)
{
    auto* box = new KindBox;
    box->setMaxVisibleItems(kindCount);
    for (const KindInfo& info : kindTable)
        box->addItem(cellIcon(Cell::plain(info.kind)), kindName(info.kind));
    connect(box, &QComboBox::currentIndexChanged, this, [this, row](int kind) {
        corrections_.entries.prepend({Kind(kind), texts_[row]});
        emit corrected();
    });
    setCellWidget(row, Meaning, box);
}

} // namespace meikyu
