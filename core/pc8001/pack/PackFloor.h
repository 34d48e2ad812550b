#pragma once

#include "core/pc8001/pack/PackModel.h"

namespace meikyu::pc8001::pack {

struct CodedFloor {
    QByteArray bytes;
    qint64 tStates = 0; ///< The unpacker takes no longer than this, once it has found the floor.
};

CodedFloor codeFloor(const QByteArray& floor, QSize size, const Models& models);

} // namespace meikyu::pc8001::pack
