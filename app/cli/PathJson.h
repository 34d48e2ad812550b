#pragma once

#include "core/play/proof/Proof.h"

#include <QJsonArray>

namespace meikyu::cli {

/// A list with an object for each step, as `solve` and `check` print it.
QJsonArray pathJson(const Plot& plot, const Path& path);

} // namespace meikyu::cli
