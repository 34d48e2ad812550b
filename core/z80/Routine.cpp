#include "core/z80/Routine.h"

#include "core/base/Bytes.h"

namespace meikyu::z80 {

QByteArray linked(const Routine& routine, const Imports& imports)
{
    QByteArray code = QByteArrayView(routine.code).toByteArray();
    for (const auto& [import, offset] : routine.fixups) {
        Q_ASSERT(imports.contains(import));
        code.replace(offset, 2, littleEndian(wordAt(code, offset) + imports[import]));
    }
    return code;
}

} // namespace meikyu::z80
