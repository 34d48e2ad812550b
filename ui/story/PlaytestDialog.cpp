#include "ui/story/PlaytestDialog.h"

#include "ui/dialogs/FormDialog.h"
#include "ui/dialogs/Wait.h"

#include <QBoxLayout>
#include <QColor>
#include <QDialogButtonBox>
#include <QFrame>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QProgressBar>
#include <QScrollArea>

namespace meikyu {
namespace {

/// A row for each floor, with a bar for each measure.
class Chart : public QWidget {
public:
    void display(const Balance& balance)
    {
        floors_ = balance.floors;
        setMinimumHeight(rowHeight() * (int(floors_.size()) + 1));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        // The bar of deaths is full at this many a game, even if no floor has so many.
        constexpr double manyDeaths = 1;
        constexpr int labelWidth = 44;
        constexpr int gap = 4;
        const int columnWidth = (width() - labelWidth) / int(measures.size());
        QPainter painter(this);
        for (int row = 0; row < floors_.size(); ++row)
            painter.drawText(QRect(0, (row + 1) * rowHeight(), labelWidth, rowHeight()),
                             Qt::AlignVCenter, floorLabel(row));
        for (int column = 0; column < int(measures.size()) && !floors_.isEmpty(); ++column) {
            const Measure& measure = measures[column];
            const bool isDeaths = measure.value == &FloorBalance::deaths;
            const double most =
                std::max(manyDeaths, std::ranges::max(floors_, {}, measure.value).*measure.value);
            QRect cell(labelWidth + column * columnWidth, 0, columnWidth - 2 * gap,
                       rowHeight() - gap);
            painter.drawText(cell, Qt::AlignVCenter, Tr::tr(measure.name));
            for (const FloorBalance& floor : std::as_const(floors_)) {
                cell.translate(0, rowHeight());
                painter.fillRect(cell, palette().base());
                painter.fillRect(
                    QRectF(cell.topLeft(),
                           QSizeF(cell.width() * (floor.*measure.value) / most, cell.height())),
                    isDeaths ? QColor(224, 72, 60, 170) : QColor(61, 139, 253, 120));
                painter.drawText(cell.adjusted(gap, 0, 0, 0), Qt::AlignVCenter,
                                 measure.textOf(floor));
            }
        }
    }

private:
    int rowHeight() const { return fontMetrics().lineSpacing() * 2; }

    QList<FloorBalance> floors_;
};

} // namespace

PlaytestDialog::PlaytestDialog(const Dungeon& dungeon, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(Tr::tr("Playtest"));
    auto* chart = new Chart;
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(chart);
    QLabel* summary = FormDialog::makeNote("summary");
    summary->setText(Tr::tr("Playing %1 games…").arg(usualRuns));
    QLabel* method = FormDialog::makeNote("method");
    method->setText(Tr::tr(
        "These are the means for a player who knows the way, opens the chests, shops and heals, and never runs. A person who explores takes longer."));
    QProgressBar* bar = makeProgressBar(background_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : QList<QWidget*>{summary, bar, scroller, method, buttons})
        column->addWidget(widget, int(widget == scroller));
    resize(720, 380);

    const auto finish = [=](const QString& text) {
        summary->setText(text);
        bar->hide();
        buttons->setStandardButtons(QDialogButtonBox::Close);
    };
    background_.request(
        [dungeon](const Progress& progress) {
            return playtest(dungeon, usualRuns, dungeon.play().seed, progress);
        },
        [=](const Balance& balance) {
            chart->display(balance);
            finish(balance.summary());
        },
        [=, this](const Error& error) {
            finish(error.text());
            scroller->hide();
            method->hide();
            adjustSize();
        });
}

} // namespace meikyu
