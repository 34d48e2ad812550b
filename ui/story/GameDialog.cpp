#include "ui/story/GameDialog.h"

#include "ui/story/FieldTable.h"
#include "ui/story/LiveMap.h"
#include "ui/story/MachineView.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

namespace meikyu {
namespace {

using Column = FieldTable::Column;

constexpr std::array speeds{1, 3, 10};
// How long a path that is being watched waits before a move, and before going on from a text.
constexpr int moveMilliseconds = 60;
constexpr int readMilliseconds = 1200;

QString usualHelp()
{
    return Tr::tr(
        "The arrow keys walk and turn too, and Enter opens or climbs. Esc returns to editing.");
}

// The rows of the bag's table.
constexpr int levelRow = 0;
constexpr int goldRow = 1;
constexpr int firstItemRow = 2;

int amountIn(const engine::State& state, int row)
{
    switch (row) {
    case levelRow: return state.level;
    case goldRow: return state.gold;
    default: return state.bag[row - firstItemRow];
    }
}

void setAmount(engine::State& state, int row, int amount)
{
    if (row == levelRow) {
        state.level = engine::Byte(std::clamp<int>(amount, 1, engine::TopLevel));
        state.experience = 0;
        // The engine cuts each hero's health down to the most for the level.
        std::ranges::fill(state.hp, int(engine::MostHp));
    } else if (row == goldRow) {
        state.gold = amount;
    } else {
        state.bag[row - firstItemRow] = engine::Byte(std::min(amount, maxHeld));
    }
}

} // namespace

GameDialog::GameDialog(const Dungeon& dungeon, const GameBlock& block, Coordinates coordinates,
                       QWidget* parent)
    : QDialog(parent), plot_(dungeon), session_(block), coordinates_(coordinates),
      view_(new MachineView(session_)), map_(new LiveMap(plot_)), place_(new QLabel),
      help_(new QLabel(usualHelp()))
{
    setWindowTitle(Tr::tr("Play"));
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setFocusPolicy(Qt::TabFocus);
    for (const int factor : speeds)
        speed->addItem(factor == 1 ? Tr::tr("The machine's speed")
                                   : Tr::tr("%1 times as fast").arg(factor));
    connect(speed, &QComboBox::activated, this, [this](int index) {
        view_->setSpeed(speeds.at(index));
        view_->setFocus();
    });
    help_->setWordWrap(true);
    place_->setTextFormat(Qt::PlainText);

    auto* footer = new QHBoxLayout;
    footer->addWidget(help_, 1);
    footer->addWidget(speed);
    auto* machine = new QVBoxLayout;
    machine->addWidget(view_, 1);
    machine->addLayout(footer);
    auto* side = new QVBoxLayout;
    side->addWidget(map_, 3);
    side->addWidget(place_);
    side->addWidget(makeStateTables(), 2);
    auto* row = new QHBoxLayout(this);
    row->addLayout(machine, 2);
    row->addLayout(side, 1);

    connect(view_, &MachineView::settled, this, &GameDialog::refresh);
    setGeometry(parent->geometry());
    view_->setFocus();
    refresh();
}

void GameDialog::follow(const Path& path)
{
    session_.begin();
    change([](engine::State& state) { state.gold = int(engine::MostGold); });
    path_ = path;
    help_->setText(Tr::tr(
        "The game is playing by itself, with heroes that cannot lose. Esc returns to editing."));
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &GameDialog::steer);
    connect(view_, &MachineView::settled, this, [this] {
        if (isFollowing() && view_->isIdle() && !pace_.isActive())
            pace_.start((session_.mode() == engine::ModeMove ? moveMilliseconds : readMilliseconds)
                        / view_->speed());
    });
}

void GameDialog::steer()
{
    if (!view_->isIdle())
        return;
    if (!pilot_)
        pilot_.emplace(plot_, path_.takeFirst());
    if (const std::optional<char> key = pilot_->nextKey(session_)) {
        view_->keypad().press(*key);
        return;
    }
    // A random warp is made to land where the path has it.
    if (pilot_->step().isLucky())
        session_.moveParty(pilot_->step().to);
    pilot_.reset();
    if (path_.isEmpty())
        help_->setText(Tr::tr("That was the last step.") + ' ' + usualHelp());
}

FieldTable* GameDialog::makeBagTable()
{
    const Column amount{
        .title = Tr::tr("Has"),
        .type = Column::Type::Number,
        .get = [this](int row) { return amountIn(session_.state(), row); },
        .set =
            [this](int row, const QVariant& value) {
                change([&](engine::State& state) { setAmount(state, row, value.toInt()); });
            },
        .most = maxAmount};
    QStringList names{Tr::tr("Level"), Tr::tr("Gold")};
    for (const Item& item : plot_.story().items)
        names << item.name;
    return new FieldTable(
        "bag", {FieldTable::shown(Tr::tr("Party"), [=](int row) { return names[row]; }), amount},
        [=] { return int(names.size()); });
}

FieldTable* GameDialog::makeFlagTable()
{
    const Column isOn{Tr::tr("Set"), Column::Type::Switch,
                      [this](int row) { return isSet(session_.state(), row); },
                      [this](int row, const QVariant& value) {
                          change(
                              [&](engine::State& state) { setFlag(state, row, value.toBool()); });
                      }};
    const auto flagName = [this](int row) {
        const Plot::Flag& flag = plot_.flags()[row];
        return flag.name.isEmpty()
                 ? Tr::tr("Once at %1").arg(coordinates_.retold(spotLabel(flag.spot)))
                 : flag.name;
    };
    return new FieldTable("flags", {FieldTable::shown(Tr::tr("Flag"), flagName), isOn},
                          [this] { return int(plot_.flags().size()); });
}

QWidget* GameDialog::makeStateTables()
{
    tables_ = {makeBagTable(), makeFlagTable()};
    auto* tabs = new QTabWidget;
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(tables_[0], Tr::tr("Level and Bag"));
    tabs->addTab(tables_[1], Tr::tr("Flags"));
    for (FieldTable* table : std::as_const(tables_)) {
        table->clearSelection();
        connect(table, &FieldTable::edited, view_, qOverload<>(&QWidget::setFocus),
                Qt::QueuedConnection);
    }
    return tabs;
}

void GameDialog::change(const std::function<void(engine::State&)>& edit)
{
    session_.settle();
    engine::State state = session_.state();
    edit(state);
    session_.setState(state);
}

void GameDialog::refresh()
{
    map_->display(session_.storyState(plot_));
    place_->setText(coordinates_.retold(placeLabel(session_.party())) + "    "
                    + printable(plot_.dungeon().floor(session_.party().floor).name()).simplified());
    if (const QByteArray state = engine::bytesOf(session_.state());
        std::exchange(stateShown_, state) != state) {
        for (FieldTable* table : std::as_const(tables_))
            table->viewport()->update();
    }
}

} // namespace meikyu
