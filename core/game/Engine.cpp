#include "core/game/Engine.h"

#include "core/base/Hex.h"
#include "core/model/story/Script.h"
#include "core/model/story/Story.h"

#include <span>

namespace meikyu::engine {
namespace {

#include "engine/engine.inc"

static_assert(MostItems == maxItems && MostHeroes == maxHeroes && MostHeld == maxHeld);
static_assert(MostGold == maxAmount && MostHp >= maxFigure + TopLevel * HpPerLevel);

} // namespace

const Build& build()
{
    static const Build built{QByteArrayView(std::span(code)).toByteArray(),
                             origin,
                             variables,
                             party,
                             mode,
                             state,
                             listen,
                             keysQueued};
    return built;
}

QString startCommand()
{
    return 'G' + toHex(origin, 4);
}

} // namespace meikyu::engine
