#include "ui/tools/Toolbox.h"

#include "core/edit/Floors.h"
#include "ui/tools/PartyTool.h"
#include "ui/tools/PasteTool.h"
#include "ui/tools/PickerTool.h"
#include "ui/tools/SelectTools.h"
#include "ui/tools/SpotTool.h"
#include "ui/tools/StartTool.h"
#include "ui/tools/TargetTool.h"

#include <algorithm>

namespace meikyu {

Toolbox::Toolbox(Document& document, Palette& palette)
    : document_(document), palette_(palette),
      entries_(makeTools(document, palette, [this] { emit eventRequested(); })),
      script_{.id = "story-script",
              .name = QT_TRANSLATE_NOOP("Tr", "Edit Scripts"),
              .hint = QT_TRANSLATE_NOOP("Tr", "Click a cell or an edge to edit its script."),
              .key = "Shift+S",
              .tool = std::make_unique<SpotTool>(document, true,
                                                 [this](Spot spot) {
                                                     document_.showSpot(spot);
                                                     emit scriptRequested();
                                                 })},
      chosen_(&entries_.front())
{
    connect(&document_, &Document::draftEnded, this, [this] { stroke_.reset(); });
    connect(&document_, &Document::replaced, this, [this, &palette] {
        cancel();
        palette.setMode(Palette::Mode::KindAndColour);
    });
    document_.watch(this, [this, &palette] {
        palette.setHasThinWalls(document_.dungeon().options().thinWalls);
        if (chosen_ == &script_ && !document_.dungeon().story()) {
            chosen_ = &entries_.front();
            emit toolChanged();
        }
    });
    // Choosing a kind means painting it. The first tool is the brush.
    connect(&palette, &Palette::kindChosen, this, [this](Kind kind) {
        choose(chosen_->tool->paints(kind) ? *chosen_ : entries_.front());
    });
    connect(&document_, &Document::historyChanged, this, [this] {
        if (lent_ && !lent_->tool->outlastsEdits() && !stroke_) {
            lent_.reset();
            emit toolChanged();
        }
    });
}

void Toolbox::choose(const ToolEntry& entry)
{
    document_.commitDraft();
    chosen_ = &entry;
    lent_.reset();
    emit toolChanged();
}

void Toolbox::lend(ToolEntry tool)
{
    document_.commitDraft();
    lent_ = std::move(tool);
    emit toolChanged();
}

void Toolbox::beginPickingTarget(Position warp)
{
    lend({.id = "target",
          .name = QT_TRANSLATE_NOOP("Tr", "Warp Target"),
          .hint = QT_TRANSLATE_NOOP(
              "Tr",
              "Click where the warp leads; PgUp and PgDown change floor. Esc leaves it as it is."),
          .tool = std::make_unique<TargetTool>(warp)});
}

void Toolbox::beginPickingSpot(const char* name, const char* hint, bool takesEdges,
                               const std::function<void(Spot)>& picked)
{
    lend({.id = "spot",
          .name = name,
          .hint = hint,
          .tool = std::make_unique<SpotTool>(document_, takesEdges, picked)});
}

void Toolbox::beginPaste(const Clip& clip)
{
    if (clip.holdsThinWalls())
        checkTakesThinWalls(document_.dungeon());
    document_.dungeon().checkRoomForEvents(clip.events.size() + clip.story.events.size());
    // Tried on a copy, only to throw now if the story has no room for its items and monsters.
    document_.dungeon().story().value_or(Story()).adopt(clip.story.named);
    lend({.id = "paste",
          .name = QT_TRANSLATE_NOOP("Tr", "Paste"),
          .hint = QT_TRANSLATE_NOOP(
              "Tr", "Click to put the cells down. X, Y and Z flip and turn them; Esc cancels."),
          .tool = std::make_unique<PasteTool>(clip)});
}

bool Toolbox::isPasting() const
{
    return dynamic_cast<const PasteTool*>(inHand().tool.get()) != nullptr;
}

bool Toolbox::transformPaste(Transform transform)
{
    auto* paste = dynamic_cast<PasteTool*>(inHand().tool.get());
    if (paste == nullptr)
        return false;
    paste->transform(transform);
    emit toolChanged();
    return true;
}

bool Toolbox::cancel()
{
    if (stroke_)
        document_.discardDraft();
    else if (lent_)
        choose(*chosen_);
    else
        return false;
    return true;
}

void Toolbox::press(const Pointer& pointer)
{
    document_.commitDraft();
    pointer_ = pointer;
    stroking_ = &entryFor(pointer);
    stroke_ = Stroke::click(pointer);
    document_.chooseCell(pointer.cell());
    continueStroke();
}

void Toolbox::move(const Pointer& pointer)
{
    pointer_ = pointer;
    if (stroke_) {
        stroke_->previous = std::exchange(stroke_->last, pointer);
        stroke_->spots << pointer.exact;
        continueStroke();
    }
    emit pointerMoved();
}

void Toolbox::release()
{
    const std::optional<Stroke> stroke = stroke_;
    const Floor before = document_.settled().floor();
    document_.commitDraft();
    if (!stroke)
        return;
    stroking_->tool->finish(*stroke);
    const std::function<void()> sequel = stroking_->tool->sequel(*stroke);
    // Cells that have just been put down are floating, and the next drag is meant to move them.
    if (lent_ && stroking_ == &*lent_)
        choose(isPasting() && document_.current().floating ? entryOf<SelectTool>() : *chosen_);
    else if (stroking_->tool->paints(Kind::Warp) && isWarp(palette_.cell().kind()))
        offerTarget(before);
    if (sequel)
        sequel();
}

void Toolbox::leave()
{
    pointer_.reset();
    emit pointerMoved();
}

void Toolbox::pick(const Pointer& pointer)
{
    if (cancel())
        return;
    document_.chooseCell(pointer.cell());
    entryOf<PickerTool>().tool->follow(Stroke::click(pointer));
}

std::optional<QPoint> Toolbox::hoveredCell() const
{
    if (pointer_ && document_.floor().contains(pointer_->cell()))
        return pointer_->cell();
    return std::nullopt;
}

std::optional<Floor> Toolbox::ghost() const
{
    if (!pointer_ || stroke_)
        return std::nullopt;
    const Snapshot& now = document_.current();
    try {
        const Floor floor =
            entryFor(*pointer_).tool->drawn(Stroke::click(*pointer_), now, now).floor();
        return floor == now.floor() ? std::nullopt : std::optional(floor);
    } catch (const Error&) {
        // The click will say why it cannot be done.
        return std::nullopt;
    }
}

const ToolEntry& Toolbox::entryFor(const Pointer& pointer) const
{
    if (pointer.holds(Qt::ControlModifier))
        return entryOf<PartyTool>();
    return !lent_ && StartTool::isOnBadge(pointer, document_.current()) ? start_ : inHand();
}

void Toolbox::continueStroke()
{
    const Stroke stroke = *stroke_;
    Tool& tool = *stroking_->tool;
    document_.showDraft(tool.stepName().value_or(Tr::tr(stroking_->name)),
                        drawnBy(tool, stroke, document_.current()));
    tool.follow(stroke);
}

Snapshot Toolbox::drawnBy(const Tool& tool, const Stroke& stroke, const Snapshot& draft) const
{
    Snapshot next = tool.drawn(stroke, document_.settled(), draft);
    if (const Kind kind = palette_.cell().kind(); isLadder(kind) && tool.paints(kind))
        pairNewLadders(next.dungeon, next.floorIndex, document_.settled().floor());
    return next;
}

void Toolbox::offerTarget(const Floor& before)
{
    QList<Position> warps = cellsOn(document_.dungeon(), document_.floorIndex(), isWarp);
    warps.removeIf([&](Position warp) { return isWarp(before.at(warp.point()).kind()); });
    if (warps.size() == 1)
        beginPickingTarget(warps.first());
}

} // namespace meikyu
