#pragma once

#include "core/base/Progress.h"
#include "core/import/Legend.h"
#include "core/model/Image.h"

namespace meikyu {

/// What the user says about a file that does not describe itself.
struct ReadOptions {
    /// What the file's values mean, unless a legend is given.
    enum class Values : std::uint8_t {
        AsTheyShow,
        MeikyusBytes, ///< Or its symbols.
        AsGuessed,
    };

    QString format; ///< Empty: decided from the file.
    std::optional<QSize> size;
    std::optional<Layout> layout;
    DungeonOptions has; ///< What a bare image has beyond its cells.
    QString encoding;   ///< Empty: UTF-8, or what a byte-order mark says.
    int section = 0;    ///< From 1; 0 for the only likely one.
    int radix = 0;      ///< Of bare numbers; 0 if they are to show it.
    Values values = Values::AsTheyShow;
    Legend legend;
};

/// A picture, row after row, as 0xRRGGBB.
struct Pixels {
    QSize size;
    QList<std::uint32_t> colours;
};

/// A file to read.
struct Input {
    QByteArray bytes;
    QString path; ///< Empty if the bytes are not from a file.
    ReadOptions options;
    Progress progress;
    /// Decodes a picture, which the core cannot. Without this, pictures are refused.
    std::function<Pixels(const QByteArray&)> decodePicture;
};

} // namespace meikyu
