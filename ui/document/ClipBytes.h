#pragma once

#include "core/edit/Clip.h"

// A clip as bytes, for the clipboard. Only Meikyu reads them.

namespace meikyu {

QByteArray serialised(const Clip& clip);
/// Nothing if the bytes are damaged.
std::optional<Clip> deserialised(const QByteArray& bytes);

} // namespace meikyu
