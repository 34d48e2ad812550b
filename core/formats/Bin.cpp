#include "core/formats/Bin.h"

#include "core/base/Error.h"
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

Imported readBin(const Input& input)
{
    const ReadOptions& options = input.options;
    if (!options.size)
        throw Error(Tr::tr("These %1 bytes do not say how large a floor is. Give the size.")
                        .arg(input.bytes.size()))
            .withOption("--size WxH");
    const Layout layout = options.layout.value_or(Layout::standard());
    return {Project::imported(dungeonFromImage(input.bytes, {*options.size, layout, options.has}),
                              pc8001::defaultAddress, layout)};
}

} // namespace

Sections binSections(const Input& input)
{
    return {{.bareLength = cellCountIn(input.bytes, input.options.has),
             .read = [input] { return readBin(input); }}};
}

pc8001::Block blockOf(const Export& job)
{
    return pc8001::blockOf(job.dungeon, job.target.placement(),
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
