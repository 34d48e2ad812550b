#pragma once

#include "core/z80/pack/PackModel.h"

namespace meikyu::z80::pack {

struct CodedFloor {
    QByteArray bytes;
    qint64 tStates = 0; ///< The unpacker takes no longer than this, once it has found the floor.
};

CodedFloor codeFloor(const QByteArray& floor, QSize size, const Models& models);

} // namespace meikyu::z80::pack
