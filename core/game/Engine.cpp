#include "core/game/Engine.h"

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

} // namespace meikyu::engine
