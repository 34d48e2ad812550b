#include "core/pc8001/Routine.h"

#include "core/pc8001/Bytes.h"

namespace meikyu::pc8001 {

QByteArray linked(const Routine& routine, const Imports& imports)
{
    QByteArray code = QByteArrayView(routine.code).toByteArray();
    for (const auto& [import, offset] : routine.fixups) {
        Q_ASSERT(imports.contains(import));
        code.replace(offset, 2, littleEndian(wordAt(code, offset) + imports[import]));
    }
    return code;
}

} // namespace meikyu::pc8001
