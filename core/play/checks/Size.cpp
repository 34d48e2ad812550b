#include "core/model/Error.h"
#include "core/pc8001/Block.h"
#include "core/pc8001/Memory.h"
#include "core/play/checks/Checks.h"

#include <algorithm>

namespace meikyu::checks {
namespace {

Findings findOverflow(const Survey& survey)
{
    const Dungeon& dungeon = survey.dungeon();
    const pc8001::Load load = pc8001::imageLoad(dungeon);
    // Packing takes too long for a check. The memory gauge and the export tell of a packed map.
    if (load.last() <= pc8001::lastFreeAddress || dungeon.exports().packed)
        return {};
    return {{dungeon.positionOf(
        std::clamp(pc8001::lastFreeAddress + 1 - load.address, 0, dungeon.cellCount() - 1))}};
}

void lowerAddress(Dungeon& dungeon, const Finding& /*finding*/)
{
    ExportSettings& exports = dungeon.editExports();
    exports.address = pc8001::addressThatFits(pc8001::imageLoad(dungeon)).value_or(exports.address);
    pc8001::checkFits(pc8001::imageLoad(dungeon));
}

} // namespace

const Check pastMemory{"memory",
                       Severity::Warning,
                       QT_TRANSLATE_NOOP("Meikyu", "The map passes E9FFh"),
                       findOverflow,
                       QT_TRANSLATE_NOOP("Meikyu", "Lower the address"),
                       lowerAddress};

} // namespace meikyu::checks
