#include "ui/story/GameGauge.h"

#include "core/pc8001/tape/TapeTimeline.h"

#include <QColor>
#include <QPaintEvent>
#include <QPainter>
#include <QPalette>
#include <QShowEvent>

namespace meikyu {
namespace {

constexpr int barHeight = 10;
constexpr int gap = 3;
/// By Use. The first two are the same in every game.
constexpr std::array<QRgb, useCount> colours{0x6c7280, 0x9298a8, 0x3d8bfd, 0xe0a030,
                                             0x3cb060, 0xd060c0, 0x48c0d0};
/// Kanji come from a taller font than the widget's.
constexpr int leading = 3;
/// Between the bar and the legend: the bytes that are free, and the tape's running time.
constexpr int textRows = 2;
constexpr int legendColumns = 2;
constexpr int legendRows = (useCount + legendColumns - 1) / legendColumns;

} // namespace

GameGauge::GameGauge(const Document& document) : document_(document)
{
    setFixedHeight(barHeight + 2 * gap
                   + (textRows + legendRows) * (fontMetrics().lineSpacing() + leading));
    setAccessibleName(Tr::tr("The game's size"));
    connect(&document_, &Document::historyChanged, this, &GameGauge::measure);
}

void GameGauge::showEvent(QShowEvent* /*event*/)
{
    measure();
}

void GameGauge::measure()
{
    const Dungeon& dungeon = document_.settled().dungeon;
    if (!isVisible() || !dungeon.story() || measured_ == dungeon)
        return;
    measured_ = dungeon;
    background_.request(
        [dungeon](const Progress& progress) { return gameBlockOf(dungeon, progress); },
        [this](const GameBlock& block) { display(block); },
        [this](const Error& error) {
            block_ = {};
            text_ = error.text();
            update();
        });
}

void GameGauge::display(const GameBlock& block)
{
    block_ = block;
    const qsizetype left = block.room - block.bytes.size();
    text_ =
        (block.fits() ? Tr::tr("%1 of %2 bytes are free.") : Tr::tr("%1 bytes too many for %2."))
            .arg(std::abs(left))
            .arg(block.room)
        + '\n' + pc8001::runningTimeOf({{.contents = block.bytes}});
    update();
}

void GameGauge::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int line = fontMetrics().lineSpacing() + leading;
    painter.setPen(block_.fits() ? palette().color(QPalette::WindowText) : QColor(0xe0483c));
    painter.drawText(rect().adjusted(0, barHeight + gap, 0, 0), Qt::TextWordWrap, text_);
    painter.fillRect(0, 0, width(), barHeight, palette().base());
    if (block_.bytes.isEmpty())
        return;

    const double scale = double(width()) / std::max(block_.room, int(block_.bytes.size()));
    const int columnWidth = width() / legendColumns;
    double left = 0;
    painter.setPen(palette().color(QPalette::WindowText));
    for (int use = 0; use < useCount; ++use) {
        painter.fillRect(QRectF(left, 0, block_.usage[use] * scale, barHeight), colours[use]);
        left += block_.usage[use] * scale;
        const QRect entry(use % legendColumns * columnWidth,
                          barHeight + 2 * gap + (textRows + use / legendColumns) * line,
                          columnWidth - gap, line);
        painter.fillRect(entry.left(), entry.top() + gap, gap + 1, line - 2 * gap, colours[use]);
        const QString bytes = QString::number(block_.usage[use]);
        const QRect words = entry.adjusted(2 * gap + 1, 0, -gap, 0);
        painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, bytes);
        painter.drawText(
            words, Qt::AlignVCenter,
            fontMetrics().elidedText(nameOf(Use(use)), Qt::ElideRight,
                                     words.width() - fontMetrics().horizontalAdvance(bytes)));
    }
}

} // namespace meikyu
