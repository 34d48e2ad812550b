#pragma once

#include "core/model/Floor.h"

#include <QIcon>

namespace meikyu {

/// A small picture of a floor. It is drawn only when shown, so floors out of view cost nothing.
QIcon thumbnailOf(const Floor& floor);

} // namespace meikyu
