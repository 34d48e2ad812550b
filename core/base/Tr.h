#pragma once

#include <QCoreApplication>

namespace meikyu {

/// The one translation context: `Tr::tr("Wall")`, or `QT_TRANSLATE_NOOP("Meikyu", ...)` in tables.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Meikyu)
};

} // namespace meikyu
