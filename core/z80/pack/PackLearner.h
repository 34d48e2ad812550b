#pragma once

#include "core/base/Progress.h"
#include "core/z80/pack/PackModel.h"

#include <QByteArrayList>

namespace meikyu::z80::pack {

/// Finds the models that suit one dungeon, from every cell of a small one or a scattering of those
/// of a large one.
Models learnModels(const QByteArrayList& floors, QSize size, const Progress& progress = {});

} // namespace meikyu::z80::pack
