#pragma once

#include "core/model/Layout.h"

class QComboBox;

// Lists that more than one dialog offers.

namespace meikyu {

/// Fills a combo box with the built-in layouts and `custom`, and chooses `current`.
void offerLayouts(QComboBox& box, const std::optional<Layout>& custom, const Layout& current);
Layout chosenLayout(const QComboBox& box);

/// Fills a combo box with the encodings of Japanese text files. An item's data is its name.
void offerEncodings(QComboBox& box, const QString& current);

} // namespace meikyu
