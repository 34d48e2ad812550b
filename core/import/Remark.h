#pragma once

#include "core/import/Input.h"
#include "core/import/Lines.h"
#include "core/pc8001/Memory.h"

// Meikyu's own files begin with remarks that let them be read back with no options:
//
//   MEIKYU 20X20X3 CUSTOM &HE000 CHECKED THIN WRAP EVENTS=4
//   MEIKYU CODES=0123456789ABCDEF
//   MEIKYU SYMBOLS=206F4F40505455444C3E2B29573C3D28
//   MEIKYU LEGEND wall=1,passage=0

namespace meikyu {

struct Remark {
    QSize size;
    int floors = 1;
    Layout layout = Layout::standard();
    int address = pc8001::defaultAddress;
    bool checked = false; ///< The rows are hex, each with a checksum.
    DungeonOptions has;
    int eventCount = 0;
    Legend legend;
    TextPlace place;
    bool lacksCodes = false; ///< It says CUSTOM, and no line has given the codes.

    /// The remark that a comment begins, if it does. The author may have added anything after it.
    static std::optional<Remark> read(QStringView comment, TextPlace place);
    /// Takes in a comment if it goes on with this remark, and says whether it does.
    bool readMore(QStringView comment);
    /// Each short enough for a line of BASIC.
    QByteArrayList lines() const;

    int cellCount() const { return size.width() * size.height() * floors; }
    /// The length of the whole image.
    int length() const;
};

/// The checksum of line `index` (from 0) of a checked listing. It depends on the order of the
/// bytes and on the index, so swapped bytes and a missing line are noticed too.
int hexLineChecksum(QByteArrayView bytes, int index);

} // namespace meikyu
