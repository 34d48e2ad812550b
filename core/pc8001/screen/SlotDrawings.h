#pragma once

#include "core/pc8001/screen/ScreenPlan.h"

// Turns the view's figures into dots.

namespace meikyu::pc8001 {

/// The first and last column that a face covers. They may be off the screen.
std::pair<int, int> columnsOfFace(Slot slot);

/// In the order of FaceDrawing.
std::array<Drawing, 4> faceDrawings(Slot slot);
/// In the order of contentLooks.
std::array<Drawing, 4> contentDrawings(Slot slot);

} // namespace meikyu::pc8001
