#include "ui/tools/Toolbox.h"

#include "core/edit/Floors.h"
#include "ui/tools/PartyTool.h"
#include "ui/tools/PasteTool.h"
#include "ui/tools/PickerTool.h"
#include "ui/tools/TargetTool.h"

#include <algorithm>

namespace meikyu {

Toolbox::Toolbox(Document& document, Palette& palette)
    : document_(document),
      entries_(makeTools(document, palette, [this] { emit eventRequested(); })),
      chosen_(&entries_.front())
{
    connect(&document_, &Document::draftEnded, this, [this] { stroke_.reset(); });
    connect(&document_, &Document::replaced, this, &Toolbox::cancel);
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
          .name = QT_TRANSLATE_NOOP("Meikyu", "Warp Target"),
          .hint = QT_TRANSLATE_NOOP(
              "Meikyu", "Click the warp's target. PgUp and PgDown change floor; Esc cancels."),
          .tool = std::make_unique<TargetTool>(warp)});
}

void Toolbox::beginPaste(const Clip& clip)
{
    if (clip.holdsThinWalls())
        checkTakesThinWalls(document_.dungeon());
    document_.dungeon().checkRoomForEvents(clip.events.size());
    lend({.id = "paste",
          .name = QT_TRANSLATE_NOOP("Meikyu", "Paste"),
          .hint = QT_TRANSLATE_NOOP(
              "Meikyu", "Click to put the cells down. X, Y and Z flip and turn them; Esc cancels."),
          .tool = std::make_unique<PasteTool>(clip)});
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
    stroke_ = Stroke{pointer, pointer, pointer};
    document_.chooseCell(pointer.cell());
    continueStroke();
}

void Toolbox::move(const Pointer& pointer)
{
    pointer_ = pointer;
    if (stroke_) {
        stroke_->previous = std::exchange(stroke_->last, pointer);
        continueStroke();
    }
    emit pointerMoved();
}

void Toolbox::release()
{
    const std::optional<Stroke> stroke = stroke_;
    document_.commitDraft();
    if (!stroke)
        return;
    stroking_->tool->finish(*stroke);
    if (lent_ && stroking_ == &*lent_)
        choose(*chosen_);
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
    entryOf<PickerTool>().tool->follow({pointer, pointer, pointer});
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
    const Floor floor =
        entryFor(*pointer_).tool->drawn({*pointer_, *pointer_, *pointer_}, now, now).floor();
    return floor == now.floor() ? std::nullopt : std::optional(floor);
}

const ToolEntry& Toolbox::entryFor(const Pointer& pointer) const
{
    return pointer.holds(Qt::ControlModifier) ? entryOf<PartyTool>() : inHand();
}

void Toolbox::continueStroke()
{
    const Stroke stroke = *stroke_;
    Tool& tool = *stroking_->tool;
    document_.showDraft(Tr::tr(stroking_->name),
                        tool.drawn(stroke, document_.settled(), document_.current()));
    tool.follow(stroke);
}

} // namespace meikyu
