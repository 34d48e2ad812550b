#include "ui/panels/BytesPanel.h"

#include "core/formats/Bin.h"
#include "core/model/Image.h"
#include "core/pc8001/Commands.h"
#include "ui/panels/HexView.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace meikyu {
namespace {

QLabel* makeCodeLabel(const char* id, const QString& toolTip)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setToolTip(toolTip);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

} // namespace

BytesPanel::BytesPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document),
      peek_(makeCodeLabel("peek", Tr::tr("Reads the chosen cell in N-BASIC"))),
      clear_(makeCodeLabel("clear", Tr::tr("Keeps BASIC below the map"))),
      monitor_(makeCodeLabel("monitor", Tr::tr("Saves the map to tape from the monitor (MON)"))),
      gauge_(new QProgressBar)
{
    auto* hex = new HexView(document);
    for (QLabel* label : {peek_, clear_, monitor_})
        label->setFont(hex->font());
    monitor_->setAlignment(Qt::AlignRight);

    auto* commands = new QHBoxLayout;
    commands->addWidget(clear_);
    commands->addWidget(monitor_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addWidget(hex, 1);
    column->addWidget(peek_);
    column->addLayout(commands);
    column->addWidget(gauge_);

    connect(&document_, &Document::cellChosen, this, &BytesPanel::refresh);
    document_.watch(this, [this] { refresh(); });
}

void BytesPanel::refresh()
{
    const Dungeon& dungeon = document_.dungeon();
    peek_->setText(pc8001::peekExpression(dungeon, document_.project().firstTarget().placement(),
                                          document_.chosenCell()));
    measure();
}

void BytesPanel::showEvent(QShowEvent* /*event*/)
{
    measure();
}

void BytesPanel::measure()
{
    const Dungeon& dungeon = document_.settled().dungeon;
    const Target target = document_.settled().firstTarget();
    const pc8001::Load image{target.address, imageSize(dungeon)};
    if (!target.packed && !target.game) {
        background_.abandon();
        measured_.reset();
        showLoad(image, false);
    } else if (isVisible() && measured_ != std::pair(dungeon, target)) {
        measured_ = {dungeon, target};
        background_.request(
            [dungeon, target](const Progress& progress) {
                return blockLoad({.dungeon = dungeon, .target = target, .progress = progress});
            },
            [this, packed = target.packed](const pc8001::Load& load) { showLoad(load, packed); },
            [this, image](const Error&) { showLoad(image, false); });
    }
}

void BytesPanel::showLoad(const pc8001::Load& load, bool packed)
{
    const int room = std::max(0, pc8001::lastFreeAddress + 1 - load.address);
    const bool fits = load.size <= room;
    clear_->setText(pc8001::clearStatement(load.first()));
    monitor_->setText(fits ? pc8001::monitorWriteCommand(load) : QString());

    gauge_->setRange(0, std::max(room, 1));
    gauge_->setValue(std::min(load.size, gauge_->maximum()));
    const QString prefix = packed ? Tr::tr("Packed:") + ' ' : QString();
    const QString figures =
        (fits ? Tr::tr("%1 of %2 bytes up to E9FFh").arg(load.size).arg(room)
              : Tr::tr("%1 bytes: %2 past E9FFh").arg(load.size).arg(load.size - room));
    gauge_->setFormat(prefix + figures);
    QPalette colours;
    if (!fits)
        colours.setColor(QPalette::Highlight, QColor(0xc83c32));
    gauge_->setPalette(colours);
}

} // namespace meikyu
