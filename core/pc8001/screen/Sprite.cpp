#include "core/pc8001/screen/Sprite.h"

#include "core/base/Bytes.h"

namespace meikyu::pc8001 {
namespace {

enum StrokeType { Across = 0x00, Down = 0x40, Scatter = 0x80, Wipe = 0xC0 };
constexpr int longestStroke = 0x3F;
/// A shorter run is smaller and quicker as a part of a scatter.
constexpr int shortestRun = 4;

class Encoder {
public:
    Encoder(const Drawing& drawing, int baseColumn)
        : baseColumn_(baseColumn), dots_(drawing.dots()), hides_(drawing.hides())
    {}

    QByteArray run()
    {
        takeRuns(hides_, Wipe, 1, 1);
        for (int row = 0; row < dotsDown; ++row)
            takeRuns(dots_, Across, 0x11 << row, shortestRun);
        for (const int column : {0x0F, 0xF0})
            takeRuns(dots_, Down, column, shortestRun - 1);
        takeScatters();
        return sprite_ + '\0';
    }

private:
    void addStroke(StrokeType type, int length, int offset, const QByteArray& operands)
    {
        sprite_ += char(type | length) + littleEndian(offset - baseColumn_) + operands;
    }

    /// Makes a stroke of each long enough run of characters that all have `bits`, and takes out
    /// every bit that they share.
    void takeRuns(QByteArray& plane, StrokeType type, int bits, int shortest)
    {
        const int stride = type == Down ? bytesPerScreenRow : 1;
        for (int start = 0; start < plane.size(); ++start) {
            int length = 0;
            int shared = 0xFF;
            for (int at = start;
                 length < longestStroke && at < plane.size() && (plane[at] & bits) == bits;
                 at += stride, ++length)
                shared &= plane[at];
            if (length < shortest)
                continue;
            addStroke(type, length, start,
                      type == Wipe ? QByteArray() : QByteArray(1, char(shared)));
            for (int index = 0; index < length; ++index)
                plane[start + index * stride] = char(plane[start + index * stride] & ~shared);
        }
    }

    void takeScatters()
    {
        QList<int> offsets;
        for (int offset = 0; offset < dots_.size(); ++offset) {
            if (dots_[offset] == 0)
                continue;
            if (!offsets.isEmpty()
                && (offset - offsets.last() > 0xFF || offsets.size() == longestStroke))
                addScatter(std::exchange(offsets, {}));
            offsets << offset;
        }
        if (!offsets.isEmpty())
            addScatter(offsets);
    }

    void addScatter(const QList<int>& offsets)
    {
        QByteArray pairs;
        for (qsizetype index = 0; index < offsets.size(); ++index)
            pairs.append(dots_[offsets[index]])
                .append(char(offsets.value(index + 1, offsets[index]) - offsets[index]));
        if (offsets.size() == 1)
            addStroke(Across, 1, offsets.first(), pairs.left(1));
        else
            addStroke(Scatter, int(offsets.size()), offsets.first(), pairs);
    }

    int baseColumn_;
    QByteArray dots_;
    QByteArray hides_;
    QByteArray sprite_;
};

} // namespace

QByteArray spriteOf(const Drawing& drawing, int baseColumn)
{
    return Encoder(drawing, baseColumn).run();
}

} // namespace meikyu::pc8001
