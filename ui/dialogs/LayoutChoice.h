#pragma once

#include "core/model/Layout.h"

class QComboBox;

namespace meikyu {

/// Fills a combo box with the layouts, and chooses `current`.
void offerLayouts(QComboBox& box, const Layout& current);
Layout chosenLayout(const QComboBox& box);

} // namespace meikyu
