#include "ui/panels/ProblemsPanel.h"

#include "core/formats/ProjectCheck.h"
#include "ui/dialogs/Attempt.h"
#include "ui/panels/PlainTable.h"
#include "ui/views/Icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>

namespace meikyu {
namespace {

QVariant dataOf(const Problem& problem, Coordinates coordinates, int column, int role)
{
    if (column == ProblemsPanel::PlaceColumn) {
        if (role == Qt::DecorationRole)
            return icon(problem.isError() ? "error" : "warning");
        if (role != Qt::DisplayRole)
            return {};
        return problem.basicLine ? Tr::tr("Line %1").arg(*problem.basicLine)
                                 : coordinates.retold(problem.where());
    }
    if (column == ProblemsPanel::MessageColumn)
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? problem.message() : QVariant();
    if (problem.check->remedy == nullptr && !problem.hasPath)
        return {};
    QFont link = QApplication::font();
    link.setUnderline(true);
    switch (role) {
    case Qt::DisplayRole: return problem.hasPath ? Tr::tr("Path") : Tr::tr("Fix");
    case Qt::ToolTipRole:
        return problem.hasPath ? Tr::tr("The way to get stuck") : Tr::tr(problem.check->remedy);
    case Qt::FontRole: return link;
    case Qt::ForegroundRole: return QApplication::palette().highlight();
    default: return {};
    }
}

QVariant dataOf(const Unlisted& rest, int column, int role)
{
    return column == ProblemsPanel::MessageColumn && role == Qt::DisplayRole ? rest.text()
                                                                             : QVariant();
}

} // namespace

ProblemsPanel::ProblemsPanel(Document& document, const Analysis& analysis, QWidget* parent)
    : QWidget(parent), document_(document), analysis_(analysis), table_(new PlainTable({12, 0, 6})),
      summary_(new QLabel)
{
    summary_->setObjectName("summary");
    summary_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addWidget(table_);
    column->addWidget(summary_);

    const auto refresh = [this] {
        const Report& report = analysis_.result().report;
        table_->setRows(
            int(report.problems.size() + report.unlisted.size()),
            [this, report](int row, int field, int role) {
                const qsizetype listed = report.problems.size();
                return row < listed
                         ? dataOf(report.problems[row], document_.coordinates(), field, role)
                         : dataOf(report.unlisted[row - listed], field, role);
            },
            Tr::tr("No problems found."));
        summary_->setText(report.summary());
        if (!analysis_.fitsDocument()) {
            table_->setRows(0, {}, Tr::tr("Checking…"));
            summary_->clear();
        }
    };
    connect(&analysis_, &Analysis::updated, this, refresh);
    connect(&document_, &Document::changed, table_->viewport(), qOverload<>(&QWidget::update));
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        const QList<Problem> problems = analysis_.result().report.problems;
        if (index.row() >= problems.size())
            return;
        const Problem& problem = problems[index.row()];
        goTo(problem);
        if (index.column() == RemedyColumn && problem.check->remedy != nullptr)
            mend(problem);
        else if (index.column() == RemedyColumn && problem.hasPath)
            emit pathRequested();
    });
    refresh();
}

void ProblemsPanel::goToNext()
{
    const QList<Problem> problems = analysis_.result().report.problems;
    if (problems.isEmpty())
        return;
    const int row = (table_->currentIndex().row() + 1) % int(problems.size());
    goTo(problems[row]);
    table_->selectRow(row);
}

void ProblemsPanel::mendCurrent()
{
    const auto hasRemedy = [](const Problem& problem) { return problem.check->remedy != nullptr; };
    const QList<Problem> all = analysis_.result().report.problems;
    const QList<Problem> problems = table_->picked() ? all.mid(*table_->picked(), 1) : all;
    if (const auto found = std::ranges::find_if(problems, hasRemedy); found != problems.end()) {
        document_.showCell(found->place);
        mend(*found);
    } else if (problems.isEmpty()) {
        document_.announce(Tr::tr("No problems found."));
    } else {
        document_.announce(problems.first().text() + '\n' + Tr::tr("This has no ready remedy."));
    }
}

void ProblemsPanel::goTo(const Problem& problem)
{
    if (problem.hasPlace())
        document_.showCell(problem.place);
    // A row has room for only the start of a story's longer explanations.
    if (document_.dungeon().story() && !problem.detail.isEmpty())
        document_.announce(problem.detail);
}

void ProblemsPanel::mend(const Problem& problem)
{
    // A remedy for a dungeon that has changed since could do harm.
    if (!analysis_.isCurrent())
        return;
    attempt(this, [&] {
        document_.edit(Tr::tr(problem.check->remedy),
                       [&](Snapshot& snapshot) { meikyu::mend(snapshot, problem); });
    });
}

} // namespace meikyu
