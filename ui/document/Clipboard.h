#pragma once

#include "core/edit/Clip.h"

// The clipboard holds a clip twice: as map text, which pastes anywhere, and in Meikyu's own form,
// which keeps what the text cannot: a selection's shape, its thin walls and its events.

namespace meikyu {

void copyToClipboard(const Clip& clip);

/// The clip on the clipboard, if Meikyu put it there or wrote its text. Throws an Error if that
/// text has been damaged since.
std::optional<Clip> clipOnClipboard();

} // namespace meikyu
