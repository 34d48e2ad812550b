#include "ui/dialogs/GenerateDialog.h"

#include "core/game/GenerateStory.h"
#include "core/model/Limits.h"
#include "ui/story/Languages.h"
#include "ui/views/FloorPreview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSlider>
#include <QSpinBox>

#include <climits>

namespace meikyu {

GenerateDialog::GenerateDialog(const Dungeon& dungeon, int floor, QWidget* parent)
    : FormDialog(Tr::tr("Generate"), Tr::tr("Generate"), parent), dungeon_(dungeon), floor_(floor),
      target_(
          addChoice("target", Tr::tr("&Make:"),
                    {Tr::tr("A new dungeon"), Tr::tr("This floor (%1)").arg(floorLabel(floor))})),
      story_(addSwitch("story", Tr::tr("A whole &game, with keys, a boss and an ending"), false)),
      size_(*this, dungeon.size(), leastGeneratedSide),
      floors_(addNumber("floors", Tr::tr("&Floors:"), dungeon.floorCount(), 1, maxFloors)),
      options_(*this, dungeon.options()), seed_(addNumber("seed", Tr::tr("&Seed:"), 1, 0, INT_MAX)),
      rooms_(addAmount("rooms", Tr::tr("Rooms:"), Recipe().rooms)),
      loops_(addAmount("loops", Tr::tr("Loops:"), Recipe().loops)),
      monsters_(addAmount("monsters", Tr::tr("Monsters:"), Recipe().monsters)),
      treasure_(addAmount("treasure", Tr::tr("Treasure:"), Recipe().treasure)),
      preview_(new FloorPreview), play_(addButton("play", Tr::tr("Generate and &Play")))
{
    connect(play_, &QPushButton::clicked, this, [this] {
        wantsToPlay_ = true;
        accept();
    });
    connect(addButton("shuffle", Tr::tr("&Another")), &QPushButton::clicked, this,
            [this] { seed_->setValue(QRandomGenerator::global()->bounded(1'000'000)); });
    setPreview(preview_);
    showProgressOf(background_);
    connect(this, &FormDialog::edited, this, &GenerateDialog::refresh);
    refresh();
}

bool GenerateDialog::makesNewDungeon() const
{
    return target_->currentIndex() == 0;
}

void GenerateDialog::accept()
{
    acceptWhenMade_ = !made_;
    if (made_)
        FormDialog::accept();
}

std::function<Dungeon(const Progress&)> GenerateDialog::job() const
{
    const Recipe recipe{std::uint64_t(seed_->value()), rooms_->value(), loops_->value(),
                        monsters_->value(), treasure_->value()};
    if (makesNewDungeon())
        return
            [recipe, size = size_.size(), floors = floors_->value(), options = options_.options(),
             isGame = story_->isChecked(), language = usersLanguage()](const Progress& progress) {
                Dungeon dungeon = generateDungeon(Dungeon(size, floors, options), recipe, progress);
                if (isGame)
                    generateStory(dungeon, recipe.seed, language, progress);
                return dungeon;
            };
    return [recipe, original = dungeon_, floor = floor_](const Progress&) {
        Dungeon dungeon = original;
        generateFloor(dungeon, floor, recipe);
        return dungeon;
    };
}

QSlider* GenerateDialog::addAmount(const char* id, const QString& label, int value)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id);
    slider->setRange(0, 100);
    slider->setValue(value);
    connect(slider, &QSlider::valueChanged, this, &FormDialog::edited);
    addRow(label, slider);
    return slider;
}

void GenerateDialog::refresh()
{
    size_.setShown(makesNewDungeon());
    options_.setShown(makesNewDungeon());
    setRowShown(floors_, makesNewDungeon());
    setRowShown(story_, makesNewDungeon());
    play_->setVisible(makesNewDungeon() && story_->isChecked());
    wantsToPlay_ = false;
    setAcceptable(true);
    made_.reset();
    acceptWhenMade_ = false;
    background_.request(
        job(),
        [this](const Dungeon& dungeon) {
            preview_->display(dungeon);
            if (!makesNewDungeon())
                preview_->showFloor(floor_);
            made_ = dungeon;
            if (acceptWhenMade_)
                accept();
        },
        [this](const Error& error) {
            preview_->displayMessage(error.text());
            setAcceptable(false);
        });
}

} // namespace meikyu
