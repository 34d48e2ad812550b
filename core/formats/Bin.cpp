#include "core/formats/Bin.h"

#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/formats/InLegend.h"
#include "core/import/ReadGrid.h"
#include "core/model/EventTable.h"
#include "core/model/Limits.h"

#include <algorithm>

namespace meikyu {

namespace {

qsizetype cellCountIn(const QByteArray& image, DungeonOptions has)
{
    try {
        return (image.size() - (has.events ? eventTableLengthIn(image) : 0))
             / (has.thinWalls ? 2 : 1);
    } catch (const Error&) {
        // No size fits; reading the image gives the reason.
        return 0;
    }
}

QSize givenSize(const QByteArray& image, const ReadOptions& options)
{
    if (!options.size)
        throw Error(Tr::tr("These %1 bytes do not say how large a floor is. Give the size.")
                        .arg(image.size()))
            .withOption("--size WxH");
    return *options.size;
}

Grid gridOf(const QByteArray& image, const ReadOptions& options)
{
    const QSize size = givenSize(image, options);
    checkLimits(size.width(), size.height(),
                std::max<qsizetype>(1, image.size() / (size.width() * size.height())));
    QList<quint32> numbers(image.size());
    std::ranges::transform(image, numbers.begin(), [](char byte) { return quint8(byte); });
    return Grid::ofNumbers(numbers, size.width());
}

FoundMap readImage(const QByteArray& image, const ReadOptions& options)
{
    if (!image.isEmpty()
        && (!options.legend.isEmpty() || options.values == ReadOptions::Values::AsGuessed))
        return readGrid(gridOf(image, options), options);
    const Layout layout = options.layout.value_or(Layout::standard());
    return {.dungeon = dungeonFromImage(image, {givenSize(image, options), layout, options.has}),
            .layout = layout};
}

} // namespace

Section blockSection(const QByteArray& bytes, int address, DungeonOptions has)
{
    return {.label = Tr::tr("%1 bytes at %2h").arg(bytes.size()).arg(toHex(address, 4)),
            .bareLength = cellCountIn(bytes, has),
            .read =
                [bytes, address](const ReadOptions& options) {
                    FoundMap found = readImage(bytes, options);
                    found.address = address;
                    return found;
                },
            .propose =
                [bytes](const ReadOptions& options) {
                    return bytes.isEmpty() ? QList<Proposal>()
                                           : proposalsFor(gridOf(bytes, options), options);
                }};
}

Sections binSections(const Input& input)
{
    return {blockSection(input.bytes, pc8001::defaultAddress, input.options.has)};
}

pc8001::Block blockOf(const Export& job)
{
    return pc8001::blockOf(inLegendBytes(job).dungeon, job.target.placement(),
                           job.target.game ? pc8001::Draw::With : pc8001::Draw::Without,
                           job.progress);
}

pc8001::Load blockLoad(const Export& job)
{
    if (job.target.packed || job.target.game)
        return blockOf(job).load;
    return {job.target.address, imageSize(job.dungeon)};
}

Output writeBin(const Export& job)
{
    const pc8001::Block block = blockOf(job);
    if (block.hasUnpack)
        pc8001::checkFits(block.load);
    return {.bytes = block.bytes, .addresses = block.addresses()};
}

QList<QSize> sizesThatFit(qsizetype length)
{
    QList<QSize> sizes;
    forEachPoint(QRect(1, 1, maxSide, maxSide), [&](QPoint sides) {
        const int area = sides.x() * sides.y();
        if (length > 0 && length % area == 0 && length / area <= mostFloors({sides.x(), sides.y()}))
            sizes.emplace_back(sides.x(), sides.y());
    });
    // Real floors are seldom narrower than five cells, and are usually square.
    std::ranges::stable_sort(sizes, {}, [](QSize size) {
        const int shorter = std::min(size.width(), size.height());
        const int longer = std::max(size.width(), size.height());
        return std::tuple(shorter < 5, double(longer) / shorter, -longer);
    });
    return sizes;
}

} // namespace meikyu
