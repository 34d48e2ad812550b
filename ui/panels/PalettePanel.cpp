#include "ui/panels/PalettePanel.h"

#include "ui/tools/PaletteKeys.h"
#include "ui/views/Glyphs.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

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

/// A button that is only its icon, ringed when chosen.
class Swatch : public QAbstractButton {
public:
    Swatch(const QString& id, const QString& name, const QKeySequence& key, QSize size)
    {
        setObjectName(id);
        setAccessibleName(name);
        setToolTip(QString("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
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

/// Shown only in a dungeon that has thin walls.
QCheckBox* makeBlocksSwitch(const Document& document, Palette& palette, QWidget* parent)
{
    auto* box = new QCheckBox(Tr::tr("Paint walls as blocks"), parent);
    box->setObjectName("blocks");
    box->setFocusPolicy(Qt::NoFocus);
    box->setToolTip(
        Tr::tr("Otherwise they go on edges, and take the colour of the floor beside them"));
    box->setChecked(palette.paintsBlocks());

    QObject::connect(box, &QCheckBox::clicked, &palette, &Palette::setPaintsBlocks);
    document.watch(box,
                   [box, &document] { box->setVisible(document.dungeon().options().thinWalls); });
    return box;
}

} // namespace

PalettePanel::PalettePanel(const Document& document, Palette& palette, QWidget* parent)
    : QWidget(parent), palette_(palette), kinds_(new QButtonGroup(this)),
      colours_(new QButtonGroup(this)), kindLabel_(new QLabel), colourLabel_(new QLabel),
      mode_(new QComboBox), mark_(new QCheckBox(Tr::tr("Mark")))
{
    mode_->setObjectName("mode");
    mode_->setFocusPolicy(Qt::NoFocus);
    mode_->addItems(Palette::modeNames());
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
    column->addWidget(mode_);
    column->addWidget(makeBlocksSwitch(document, palette, this));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(kinds_, &QButtonGroup::idClicked, this, [this](int id) { palette_.setKind(Kind(id)); });
    connect(colours_, &QButtonGroup::idClicked, this,
            [this](int id) { palette_.setColour(Colour(id)); });
    connect(mode_, &QComboBox::activated, this,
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
        auto* button = new Swatch(infoOf(kind).id, kindName(kind), keyFor(kind), {50, 50});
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

void PalettePanel::refresh()
{
    const Cell cell = palette_.cell();
    for (const Kind kind : paletteOrder)
        kinds_->button(int(kind))->setIcon(cellIcon(palette_.cellOf(kind)));
    kinds_->button(int(cell.kind()))->setChecked(true);
    colours_->button(int(cell.colour()))->setChecked(true);
    mark_->setChecked(cell.marked());
    mode_->setCurrentIndex(int(palette_.mode()));
    kindLabel_->setText(kindName(cell.kind()));
    colourLabel_->setText((isOpen(cell.kind()) ? Tr::tr("Floor: %1") : Tr::tr("Wall: %1"))
                              .arg(colourName(cell.colour())));
}

} // namespace meikyu
