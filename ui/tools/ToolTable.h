#pragma once

#include "ui/tools/Palette.h"
#include "ui/tools/Tool.h"

#include <memory>
#include <vector>

namespace meikyu {

struct ToolEntry {
    QString id;       ///< Also names its icon.
    const char* name; ///< Untranslated, like the hint.
    const char* hint;
    QString key;
    std::unique_ptr<Tool> tool;
};

/// Every tool, in the order of the menu and the toolbar. Keys are Tiled's where it has them.
std::vector<ToolEntry> makeTools(Document& document, Palette& palette,
                                 const std::function<void()>& askForEvent);

/// The tool that drags the start, which has no button.
ToolEntry makeStartTool();

} // namespace meikyu
