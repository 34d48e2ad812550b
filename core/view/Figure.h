#pragma once

#include "core/view/Field.h"

#include <QPointF>

namespace meikyu {

/// A run of lines in picture coordinates. A solid one is a polygon that hides what is behind it.
struct Shape {
    QList<QPointF> points;
    bool solid = false;
};

/// Shapes in the order to paint them. A face's first shape is its outline.
using Figure = QList<Shape>;

/// The perspective drawing of `look` in `slot`.
Figure figureOf(const Field& field, Slot slot, Look look);

/// The part of the picture's width that a shape covers.
struct Span {
    double left;
    double right;
};
Span spanOf(const Shape& shape);

} // namespace meikyu
