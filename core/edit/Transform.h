#pragma once

#include "core/model/Position.h"

#include <QSize>

namespace meikyu {

enum class Transform : std::uint8_t { FlipHorizontal, FlipVertical, RotateRight, RotateLeft };

constexpr bool isRotation(Transform transform)
{
    return transform == Transform::RotateRight || transform == Transform::RotateLeft;
}

/// Where a cell of a block of `size` goes, counted from the block's top left corner.
constexpr QPoint transformed(QPoint point, QSize size, Transform transform)
{
    const QPoint mirrored(size.width() - 1 - point.x(), size.height() - 1 - point.y());
    switch (transform) {
    case Transform::FlipHorizontal: return {mirrored.x(), point.y()};
    case Transform::FlipVertical: return {point.x(), mirrored.y()};
    case Transform::RotateRight: return {mirrored.y(), point.x()};
    case Transform::RotateLeft: break;
    }
    return {point.y(), mirrored.x()};
}

constexpr Direction transformed(Direction direction, Transform transform)
{
    if (isRotation(transform))
        return clockwise(direction, transform == Transform::RotateRight ? 1 : 3);
    return isEastOrWest(direction) == (transform == Transform::FlipHorizontal) ? opposite(direction)
                                                                               : direction;
}

} // namespace meikyu
