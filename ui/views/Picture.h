#pragma once

#include "core/base/Progress.h"

#include <QByteArray>
#include <QSize>

#include <functional>

// Drawings as the bytes of files. Each of these may run on any thread, and can be cancelled.

class QPainter;

namespace meikyu {

struct Picture {
    QSize size;
    std::function<void(QPainter&, const Progress&)> draw;
};

QByteArray pngOf(const Picture& picture, const Progress& progress = {});
QByteArray svgOf(const Picture& picture, const Progress& progress = {});
/// Each picture is fitted to an A4 page.
QByteArray pdfOf(const QList<Picture>& pages, const Progress& progress = {});

} // namespace meikyu
