#pragma once

#include "core/formats/Format.h"
#include "core/formats/rows/Grid.h"

// Meikyu's listings and text files begin with remarks that let them be read back with no options:
//
//   MEIKYU 20X20X3 CUSTOM &HE000 CHECKED THIN WRAP EVENTS=4
//   MEIKYU CODES=0123456789ABCDEF
//   MEIKYU SYMBOLS=206F4F40505455444C3E2B29573C3D28

namespace meikyu {

enum class Checksums : std::uint8_t { Without, With };

/// The remarks for a dungeon, each short enough for a line of BASIC.
QByteArrayList headerLines(const Export& job, Checksums checksums = Checksums::Without);

/// What is known about a map being read: the user's options, and then the file's own remarks.
class Header {
public:
    explicit Header(ReadOptions options) : options_(std::move(options)), has_(options_.has) {}

    /// Takes in a remark if it is one of Meikyu's, and says whether it was.
    bool read(QStringView remark, TextPlace place);

    bool wasFound() const { return size_.has_value(); }
    std::optional<QSize> size() const { return options_.size ? options_.size : size_; }
    int floorCount() const { return floors_; }
    /// The number of cells, and the length of the whole image, that the remarks describe.
    int promisedCells() const { return size_->width() * size_->height() * floors_; }
    int promisedLength() const;
    bool hasMoreThanCells() const { return has_.thinWalls || has_.events; }
    bool hasChecksums() const { return checksums_; }

    Layout layout() const;

    /// The dungeon in an image whose floors are of `floorSize`. Throws an Error if it is not whole.
    Project projectFrom(const QByteArray& image, QSize floorSize) const;
    /// The dungeon in rows of bytes, which give the size if nothing else does.
    Project projectFrom(const Grid& bytes) const;

private:
    void readWord(const QString& word, TextPlace place);

    ReadOptions options_;
    TextPlace place_;
    std::optional<QSize> size_;
    int floors_ = 0;
    Layout layout_ = Layout::standard();
    int address_ = pc8001::defaultAddress;
    bool checksums_ = false;
    DungeonOptions has_;
    int eventCount_ = 0;
};

} // namespace meikyu
