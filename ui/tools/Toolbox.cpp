#include "ui/tools/Toolbox.h"

#include "ui/tools/BrushTool.h"
#include "ui/tools/PartyTool.h"

#include <algorithm>

namespace meikyu {
namespace {

std::vector<ToolEntry> makeTools(Document& document, Palette& palette)
{
    const BrushSource brush = [&palette] { return palette.brush(); };
    const BrushSource eraser = [&palette] { return palette.eraser(); };

    std::vector<ToolEntry> tools;
    const auto add = [&](const char* id, const char* key, std::unique_ptr<Tool> tool,
                         const char* name, const char* hint) {
        tools.push_back({id, name, hint, key, std::move(tool)});
    };
    add("brush", "B", std::make_unique<BrushTool>(brush), QT_TRANSLATE_NOOP("Meikyu", "Brush"),
        QT_TRANSLATE_NOOP("Meikyu", "Drag to paint. Shift draws a line; right-click picks."));
    add("eraser", "E", std::make_unique<BrushTool>(eraser), QT_TRANSLATE_NOOP("Meikyu", "Eraser"),
        QT_TRANSLATE_NOOP("Meikyu", "Drag to clear cells to black passage."));
    add("party", "Shift+G", std::make_unique<PartyTool>(document),
        QT_TRANSLATE_NOOP("Meikyu", "Place Party"),
        QT_TRANSLATE_NOOP(
            "Meikyu",
            "Click to place the party and drag to turn it. Ctrl+click does this with any tool."));
    return tools;
}

} // namespace

Toolbox::Toolbox(Document& document, Palette& palette)
    : document_(document), palette_(palette), entries_(makeTools(document, palette)),
      chosen_(&entries_.front())
{
    connect(&document_, &Document::draftEnded, this, [this] { stroke_.reset(); });
}

void Toolbox::choose(const QString& id)
{
    document_.commitDraft();
    chosen_ = &entry(id);
    emit toolChanged();
}

void Toolbox::press(const Pointer& pointer)
{
    document_.commitDraft();
    pointer_ = pointer;
    stroking_ = &entryFor(pointer);
    stroke_ = Stroke{pointer, pointer, pointer};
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
    if (stroke)
        stroking_->tool->finish(*stroke);
}

void Toolbox::leave()
{
    pointer_.reset();
    emit pointerMoved();
}

void Toolbox::pick(const Pointer& pointer)
{
    if (document_.floor().contains(pointer.cell()))
        palette_.pick(document_.floor().at(pointer.cell()));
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

const ToolEntry& Toolbox::entry(const QString& id) const
{
    return *std::ranges::find(entries_, id, &ToolEntry::id);
}

const ToolEntry& Toolbox::entryFor(const Pointer& pointer) const
{
    return pointer.holds(Qt::ControlModifier) ? entry("party") : *chosen_;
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
