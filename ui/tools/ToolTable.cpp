#include "ui/tools/ToolTable.h"

#include "ui/tools/AreaTools.h"
#include "ui/tools/BrushTool.h"
#include "ui/tools/EventTool.h"
#include "ui/tools/PartyTool.h"
#include "ui/tools/PickerTool.h"
#include "ui/tools/SelectTools.h"
#include "ui/tools/StartTool.h"

namespace meikyu {

std::vector<ToolEntry> makeTools(Document& document, Palette& palette,
                                 const std::function<void()>& askForEvent)
{
    using Style = RectangleTool::Style;

    std::vector<ToolEntry> tools;
    const auto add = [&](const char* id, const char* key, std::unique_ptr<Tool> tool,
                         const char* name, const char* hint) {
        tools.push_back({id, name, hint, key, std::move(tool)});
    };
    add("brush", "B", std::make_unique<BrushTool>(palette, BrushTool::Job::Paint),
        QT_TRANSLATE_NOOP("Tr", "Brush"),
        QT_TRANSLATE_NOOP("Tr", "Drag to paint. Shift draws a line; right-click picks."));
    add("eraser", "E", std::make_unique<BrushTool>(palette, BrushTool::Job::Erase),
        QT_TRANSLATE_NOOP("Tr", "Eraser"),
        QT_TRANSLATE_NOOP(
            "Tr", "Drag to clear cells and their events. Begin on a thin wall to clear walls."));
    add("fill", "F", std::make_unique<FillTool>(palette), QT_TRANSLATE_NOOP("Tr", "Fill"),
        QT_TRANSLATE_NOOP("Tr", "Click to fill like cells that touch, or the selection."));
    add("rectangle", "P", std::make_unique<RectangleTool>(palette, Style::Filled),
        QT_TRANSLATE_NOOP("Tr", "Filled Rectangle"),
        QT_TRANSLATE_NOOP("Tr", "Drag from corner to corner."));
    add("outline", "Shift+P", std::make_unique<RectangleTool>(palette, Style::Outline),
        QT_TRANSLATE_NOOP("Tr", "Outline"), QT_TRANSLATE_NOOP("Tr", "Drag from corner to corner."));
    add("room", "Shift+R", std::make_unique<RectangleTool>(palette, Style::Room),
        QT_TRANSLATE_NOOP("Tr", "Room"),
        QT_TRANSLATE_NOOP("Tr", "Drag to put walls round a cleared floor."));
    add("picker", "I", std::make_unique<PickerTool>(document, palette),
        QT_TRANSLATE_NOOP("Tr", "Picker"),
        QT_TRANSLATE_NOOP(
            "Tr", "Click to take a cell as the brush. Right-click does this with any tool."));
    add("select", "R", std::make_unique<SelectTool>(), QT_TRANSLATE_NOOP("Tr", "Rectangle Select"),
        QT_TRANSLATE_NOOP(
            "Tr",
            "Drag to select; Shift adds. Drag the selection to move it; X, Y and Z flip and turn it."));
    add("select-same", "S", std::make_unique<SelectSameTool>(),
        QT_TRANSLATE_NOOP("Tr", "Select Same"),
        QT_TRANSLATE_NOOP("Tr", "Click to select all like cells; Shift adds."));
    add("party", "Shift+G", std::make_unique<PartyTool>(document),
        QT_TRANSLATE_NOOP("Tr", "Place Party"),
        QT_TRANSLATE_NOOP(
            "Tr",
            "Click to place the party and drag to turn it. Ctrl+click does this with any tool."));
    add("event", "Shift+E", std::make_unique<EventTool>(document, askForEvent),
        QT_TRANSLATE_NOOP("Tr", "Event"),
        QT_TRANSLATE_NOOP("Tr",
                          "Click a cell to give it a number or a note, or a warp its target."));
    return tools;
}

ToolEntry makeStartTool()
{
    return {.id = "start",
            .name = QT_TRANSLATE_NOOP("Tr", "Set Start"),
            .hint = QT_TRANSLATE_NOOP("Tr", "Drag to move the start."),
            .tool = std::make_unique<StartTool>()};
}

} // namespace meikyu
