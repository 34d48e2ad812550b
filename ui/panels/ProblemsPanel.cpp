#include "ui/panels/ProblemsPanel.h"

#include "ui/dialogs/Attempt.h"
#include "ui/panels/PlainTable.h"
#include "ui/views/Icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace meikyu {
namespace {

QVariant dataOf(const Problem& problem, int column, int role)
{
    if (column == ProblemsPanel::PlaceColumn) {
        if (role == Qt::DecorationRole)
            return icon(problem.isError() ? "error" : "warning");
        return role == Qt::DisplayRole ? placeLabel(problem.place) : QVariant();
    }
    if (column == ProblemsPanel::MessageColumn)
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? problem.message() : QVariant();
    if (problem.check->mend == nullptr)
        return {};
    QFont link = QApplication::font();
    link.setUnderline(true);
    switch (role) {
    case Qt::DisplayRole: return Tr::tr("Fix");
    case Qt::ToolTipRole: return Tr::tr(problem.check->remedy);
    case Qt::FontRole: return link;
    case Qt::ForegroundRole: return QApplication::palette().highlight();
    default: return {};
    }
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, const Analysis& analysis, QWidget* parent)
    : QWidget(parent), document_(document), analysis_(analysis), table_(new PlainTable({12, 0, 6})),
      summary_(new QLabel)
{
    summary_->setObjectName("summary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addWidget(table_);
    column->addWidget(summary_);

    const auto refresh = [this] {
        const Report& report = analysis_.result().report;
        table_->setRows(
            int(report.problems.size()),
            [problems = report.problems](int row, int field, int role) {
                return dataOf(problems[row], field, role);
            },
            Tr::tr("No problems found."));
        summary_->setText(report.summary());
        if (!analysis_.fitsDocument()) {
            table_->setRows(0, {}, Tr::tr("Checking…"));
            summary_->clear();
        }
    };
    connect(&analysis_, &Analysis::updated, this, refresh);
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const Problem problem = analysis_.result().report.problems.at(index.row());
        document_.showCell(problem.place);
        if (index.column() == RemedyColumn && problem.check->mend != nullptr)
            mend(problem);
    });
    refresh();
}

void ProblemsPanel::goToNext()
{
    const QList<Problem> problems = analysis_.result().report.problems;
    if (problems.isEmpty())
        return;
    const int row = (table_->currentIndex().row() + 1) % int(problems.size());
    document_.showCell(problems[row].place);
    table_->selectRow(row);
}

void ProblemsPanel::mend(const Problem& problem)
{
    // A remedy for a dungeon that has changed since could do harm.
    if (!analysis_.isCurrent())
        return;
    attempt(this, [&] {
        document_.edit(Tr::tr(problem.check->remedy),
                       [&](Snapshot& snapshot) { problem.check->mend(snapshot.dungeon, problem); });
    });
}

} // namespace meikyu
