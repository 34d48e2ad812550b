#include "core/model/Position.h"

#include "core/base/Tr.h"

namespace meikyu {
namespace {

constexpr std::array directionIds{QT_TRANSLATE_NOOP("Tr", "north"), QT_TRANSLATE_NOOP("Tr", "east"),
                                  QT_TRANSLATE_NOOP("Tr", "south"),
                                  QT_TRANSLATE_NOOP("Tr", "west")};

} // namespace

QString directionId(Direction direction)
{
    return directionIds[int(direction)];
}

std::optional<Direction> directionFromId(const QString& id)
{
    for (const Direction direction : allDirections) {
        if (id.compare(directionId(direction), Qt::CaseInsensitive) == 0)
            return direction;
    }
    return std::nullopt;
}

QString directionName(Direction direction)
{
    return Tr::tr(directionIds[int(direction)]);
}

QString floorLabel(int floor)
{
    return 'B' + QString::number(floor + 1);
}

QString placeLabel(Position position)
{
    return QString("%1 (%2,%3)").arg(floorLabel(position.floor)).arg(position.x).arg(position.y);
}

} // namespace meikyu
