#pragma once

#include <QStandardPaths>

namespace meikyu {

/// Where stamps, recovery files and the receipts of exports are kept.
inline QString dataFolder()
{
    return qEnvironmentVariable(
        "MEIKYU_DATA_DIR", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

} // namespace meikyu
