#pragma once

#include "core/pc8001/pack/PackModel.h"

#include <QByteArrayList>

namespace meikyu::pc8001::pack {

/// Finds the models that suit one dungeon, from every cell of a small one or a scattering of those
/// of a large one.
Models learnModels(const QByteArrayList& floors, QSize size);

} // namespace meikyu::pc8001::pack
