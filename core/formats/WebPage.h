#pragma once

#include "core/model/story/Story.h"

namespace meikyu {

/// One HTML file that plays a game's block on the built-in machine, and offers its tape. It needs
/// nothing else. Its sources are in resources/web.
QByteArray webPageOf(const QByteArray& block, const QByteArray& tape, const Story& story);

} // namespace meikyu
