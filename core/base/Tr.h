#pragma once

#include <QCoreApplication>

namespace meikyu {

/// The one translation context: `Tr::tr("Wall")`, or `QT_TRANSLATE_NOOP("Tr", ...)` in tables.
/// It has the name of the struct, which Qt 6.8's lupdate falls back on when a header confuses it.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace meikyu
