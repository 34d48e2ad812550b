#include "ui/panels/HistoryList.h"

#include <QHeaderView>
#include <QShowEvent>
#include <QWidget>

namespace meikyu {

HistoryList::HistoryList(Document& document, QWidget* parent)
    : PlainTable({0}, parent), document_(document)
{
    setAccessibleName(Tr::tr("History"));
    verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() + 6);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { document_.goToStep(index.row()); });
    connect(&document_, &Document::historyChanged, this, &HistoryList::refresh);
}

void HistoryList::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void HistoryList::refresh()
{
    if (!isVisible())
        return;
    const History& history = document_.history();
    setRows(history.count() + 1,
            [this, &history](int row, int /*column*/, int role) -> QVariant {
                if (role == Qt::ForegroundRole && row > history.index())
                    return palette().placeholderText();
                if (role == Qt::DisplayRole)
                    return row == 0 ? Tr::tr("(the beginning)") : history.labelOf(row - 1);
                return {};
            },
            {});
    selectRow(history.index());
    // The new row is not within the scroll bar's range until the rows have been laid out.
    doItemsLayout();
    scrollTo(currentIndex());
}

} // namespace meikyu
