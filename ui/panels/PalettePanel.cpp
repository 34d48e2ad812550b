#include "ui/panels/PalettePanel.h"

#include "ui/tools/PaletteKeys.h"
#include "ui/views/Glyphs.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QSizePolicy>
#include <QToolButton>

namespace meikyu {
namespace {

/// The kinds as the palette lays them out: structure first, then contents.
constexpr std::array<Kind, kindCount> paletteOrder = [] {
    using enum Kind;
    return std::array{Wall,         FalseWall,    ClosedDoor,     SwingDoor,
                      OneWayWallSE, OneWayWallNW, OneWayDoorSE,   OneWayDoorNW,
                      Passage,      MonstersRare, MonstersCommon, MonstersFrequent,
                      LadderUp,     LadderDown,   Chest,          Warp};
}();

/// Keeps the rest of the palette where it is, whatever the dungeon's options.
void keepRoomWhenHidden(QWidget& widget)
{
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

/// A button that is only its icon, ringed when chosen.
class Swatch : public QAbstractButton {
public:
    Swatch(const QString& id, const QString& name, const QKeySequence& key, QSize size)
    {
        setObjectName(id);
        setAccessibleName(name);
        setToolTip(QString("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        keepRoomWhenHidden(*this);
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setFixedSize(size);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (isChecked() || underMouse()) {
            painter.fillRect(rect(),
                             palette().brush(isChecked() ? QPalette::Highlight : QPalette::Mid));
            painter.fillRect(rect().adjusted(3, 3, -3, -3), palette().window());
        }
        icon().paint(&painter, rect().adjusted(4, 4, -4, -4));
    }
};

/// On an edge, a one-way kind points away from the click, so one of each pair serves for both.
bool isSpareOnEdges(Kind kind)
{
    return isOneWay(kind) && crossingOf(kind, Direction::South).rule == PassRule::Stop;
}

QString nameOnEdges(Kind kind)
{
    if (!isOneWay(kind))
        return kindName(kind);
    return isDoor(kind) ? Tr::tr("One-way door, away from the click")
                        : Tr::tr("One-way wall, away from the click");
}

QString colourHeading(const Palette& palette)
{
    const Cell cell = palette.cell();
    if (palette.keepsCellsColour())
        return Tr::tr("Floor: as it is");
    return (palette.usesFloorColour(cell.kind()) ? Tr::tr("Floor: %1") : Tr::tr("Wall: %1"))
        .arg(colourName(cell.colour()));
}

} // namespace

PalettePanel::PalettePanel(const Document& document, Palette& palette, QWidget* parent)
    : QWidget(parent), palette_(palette), kinds_(new QButtonGroup(this)),
      colours_(new QButtonGroup(this)), kindLabel_(new QLabel), colourLabel_(new QLabel),
      modes_(new QButtonGroup(this)), blocks_(new QCheckBox(Tr::tr("Paint walls as blocks"))),
      mark_(new QCheckBox(Tr::tr("Mark")))
{
    blocks_->setObjectName("blocks");
    keepRoomWhenHidden(*blocks_);
    blocks_->setFocusPolicy(Qt::NoFocus);
    blocks_->setToolTip(
        Tr::tr("Otherwise they go on edges, and take the colour of the floor beside them"));
    mark_->setObjectName("mark");
    mark_->setFocusPolicy(Qt::NoFocus);
    mark_->setToolTip(Tr::tr("Set the spare bit in the cells that you paint (M)"));
    for (QLabel* label : {kindLabel_, colourLabel_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(4);
    column->addWidget(kindLabel_);
    column->addLayout(makeKindButtons());
    auto* heading = new QHBoxLayout;
    heading->addWidget(colourLabel_, 1);
    heading->addWidget(mark_);
    column->addLayout(heading);
    column->addLayout(makeColourButtons());
    column->addLayout(makeModeButtons());
    column->addWidget(blocks_);
    column->addStretch();
    document.watch(
        this, [this, &document] { blocks_->setVisible(document.dungeon().options().thinWalls); });

    connect(kinds_, &QButtonGroup::idClicked, this, [this](int id) { palette_.setKind(Kind(id)); });
    connect(colours_, &QButtonGroup::idClicked, this,
            [this](int id) { palette_.setColour(Colour(id)); });
    connect(blocks_, &QCheckBox::clicked, &palette_, &Palette::setPaintsBlocks);
    connect(modes_, &QButtonGroup::idClicked, this,
            [this](int index) { palette_.setMode(Palette::Mode(index)); });
    connect(mark_, &QCheckBox::clicked, &palette_, &Palette::setMarked);
    connect(&palette_, &Palette::changed, this, &PalettePanel::refresh);
    refresh();
}

QLayout* PalettePanel::makeKindButtons()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (const Kind kind : paletteOrder) {
        auto* button = new Swatch(infoOf(kind).id, kindName(kind), keyFor(kind), {50, 46});
        grid->addWidget(button, grid->count() / 4, grid->count() % 4);
        kinds_->addButton(button, int(kind));
    }
    return grid;
}

QLayout* PalettePanel::makeColourButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (int colour = 0; colour < colourCount; ++colour) {
        auto* button = new Swatch("colour" + QString::number(colour), colourName(Colour(colour)),
                                  keyFor(Colour(colour)), {25, 30});
        button->setIcon(colourIcon(Colour(colour)));
        row->addWidget(button);
        colours_->addButton(button, colour);
    }
    return row;
}

QLayout* PalettePanel::makeModeButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    for (int mode = 0; mode < Palette::modeNames().size(); ++mode) {
        auto* button = new QToolButton;
        button->setObjectName("mode" + QString::number(mode));
        button->setText(Palette::shortModeNames().at(mode));
        button->setToolTip(
            QString("%1 (%2)").arg(Palette::modeNames().at(mode),
                                   keyFor(Palette::Mode(mode)).toString(QKeySequence::NativeText)));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, button->sizeHint().width());
        modes_->addButton(button, mode);
    }
    return row;
}

void PalettePanel::refresh()
{
    const Cell cell = palette_.cell();
    const bool onEdges = palette_.paintsEdges();
    for (const Kind kind : paletteOrder) {
        QAbstractButton* button = kinds_->button(int(kind));
        const bool takesColour = isPlainFloor(kind) || !isOpen(kind)
                              || (kind == cell.kind() && !palette_.keepsCellsColour());
        button->setIcon(onEdges && !isOpen(kind)
                            ? edgeIcon(kind)
                            : cellIcon(takesColour ? palette_.cellOf(kind) : Cell::plain(kind)));
        button->setVisible(!onEdges || !isSpareOnEdges(kind));
    }
    kinds_
        ->button(int(onEdges && isSpareOnEdges(cell.kind()) ? reversed(cell.kind()) : cell.kind()))
        ->setChecked(true);
    colours_->setExclusive(!palette_.keepsCellsColour());
    for (QAbstractButton* swatch : colours_->buttons())
        swatch->setChecked(colours_->exclusive() && colours_->id(swatch) == int(cell.colour()));
    modes_->button(int(palette_.mode()))->setChecked(true);
    mark_->setChecked(cell.marked());
    blocks_->setChecked(palette_.paintsBlocks());
    kindLabel_->setText(onEdges ? nameOnEdges(cell.kind()) : kindName(cell.kind()));
    colourLabel_->setText(colourHeading(palette_));
}

} // namespace meikyu
