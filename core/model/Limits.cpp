#include "core/model/Limits.h"

#include "core/base/Error.h"

namespace meikyu {

void checkLimits(qint64 width, qint64 height, qint64 floors)
{
    if (width < 1 || width > maxSide || height < 1 || height > maxSide)
        throw Error(Tr::tr("The size is %1x%2, but the limit for each side is 1 to %3.")
                        .arg(width)
                        .arg(height)
                        .arg(maxSide));
    if (floors < 1 || floors > maxFloors)
        throw Error(
            Tr::tr("There are %1 floors, but the limit is 1 to %2.").arg(floors).arg(maxFloors));
    if (width * height * floors > maxCells)
        throw Error(Tr::tr("There are %1 cells, but the limit is %2.")
                        .arg(width * height * floors)
                        .arg(maxCells));
}

int mostFloors(QSize size)
{
    return std::min(maxFloors, maxCells / (size.width() * size.height()));
}

} // namespace meikyu
