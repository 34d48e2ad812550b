#pragma once

#include "core/formats/Format.h"
#include "core/formats/Lines.h"

// Meikyu's listings and text files begin with remarks that let them be read back with no options:
//
//   MEIKYU 20X20X3 STANDARD &HE000

namespace meikyu {

/// The remarks for a dungeon, each short enough for a line of BASIC.
QByteArrayList headerLines(const Dungeon& dungeon);

/// What is known about a map being read: the user's options, and then the file's own remarks.
class Header {
public:
    explicit Header(ReadOptions options) : options_(std::move(options)) {}

    /// Takes in a remark if it is one of Meikyu's, and says whether it was.
    bool read(QStringView remark, Place place);

    bool wasFound() const { return found_; }
    std::optional<QSize> size() const { return options_.size ? options_.size : size_; }
    int floorCount() const { return floors_; }
    Layout layout() const { return options_.layout.value_or(layout_); }

    /// The dungeon in an image whose floors are of `floorSize`. Throws an Error if it is not whole.
    Dungeon dungeonFrom(const QByteArray& image, QSize floorSize) const;

private:
    void readWord(const QString& word, Place place);

    ReadOptions options_;
    bool found_ = false;
    Place place_;
    std::optional<QSize> size_;
    int floors_ = 0;
    Layout layout_ = Layout::standard();
    int address_ = defaultAddress;
};

} // namespace meikyu
