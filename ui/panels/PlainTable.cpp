#include "ui/panels/PlainTable.h"

#include "ui/panels/ClaimsKey.h"

#include <QEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QModelIndexList>
#include <QPainter>

#include <algorithm>
#include <array>

namespace meikyu {

class PlainTable::Model : public QAbstractTableModel {
public:
    Model(int columns, QObject* parent) : QAbstractTableModel(parent), columns_(columns) {}

    void setRows(int count, Source source)
    {
        beginResetModel();
        rows_ = count;
        source_ = std::move(source);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : columns_;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return source_(index.row(), index.column(), role);
    }

private:
    int rows_ = 0;
    int columns_;
    Source source_;
};

PlainTable::PlainTable(const QList<int>& widths, QWidget* parent)
    : QTableView(parent), model_(new Model(int(widths.size()), this))
{
    QTableView::setModel(model_);
    setFocusPolicy(Qt::NoFocus);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setMinimumHeight(2 * fontMetrics().lineSpacing());
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 4);
    for (int column = 0; column < widths.size(); ++column) {
        if (widths[column] == 0)
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            setColumnWidth(column, widths[column] * fontMetrics().horizontalAdvance('0') + 4);
    }
}

void PlainTable::setRows(int count, Source source, const QString& placeholder)
{
    placeholder_ = placeholder;
    model_->setRows(count, std::move(source));
}

std::optional<int> PlainTable::picked() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first().row());
}

void PlainTable::takeKeys()
{
    setFocusPolicy(Qt::StrongFocus);
    setTabKeyNavigation(false);
}

bool PlainTable::event(QEvent* event)
{
    // Elsewhere these keys walk the party and delete cells.
    return claimsKey(*event, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter,
                              Qt::Key_Delete, Qt::Key_Backspace})
        || QTableView::event(event);
}

void PlainTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit enterPressed();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        emit deletePressed();
    else
        QTableView::keyPressEvent(event);
}

void PlainTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model_->rowCount({}) > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
}

} // namespace meikyu
