#include "core/pc8001/tape/TapeTimeline.h"

#include "core/base/Tr.h"

#include <ranges>

namespace meikyu::pc8001 {
namespace {

using enum Stretch::Type;

// In tenths of a second.
constexpr int firstSilence = 5;
constexpr int silenceBetweenFiles = 80; ///< Time to type MON and L.
constexpr int lowToneAtEachEnd = 10;
constexpr int leader = 25;
constexpr int pauseAfterName = 2;
constexpr int trailer = 13;

Stretch lasting(Stretch::Type type, int tenthsOfASecond)
{
    return {type, tenthsOfASecond * ticksPerSecond / 10};
}

Stretch carrying(const QByteArray& bytes)
{
    return {Data, int(bytes.size()) * ticksPerByte, bytes};
}

} // namespace

Timeline timelineOf(const QList<TapeFile>& files)
{
    Timeline timeline;
    for (const TapeFile& file : files) {
        timeline << lasting(Silence, timeline.isEmpty() ? firstSilence : silenceBetweenFiles)
                 << lasting(LowTone, lowToneAtEachEnd) << lasting(HighTone, leader);
        const QByteArray records = recordsOf(file);
        if (file.type == TapeFile::Type::Basic)
            timeline << carrying(records.left(basicHeaderLength))
                     << lasting(HighTone, pauseAfterName)
                     << carrying(records.mid(basicHeaderLength));
        else
            timeline << carrying(records);
        timeline << lasting(HighTone, trailer) << lasting(LowTone, lowToneAtEachEnd);
    }
    return timeline;
}

int ticksOf(const Timeline& timeline)
{
    return std::ranges::fold_left(timeline | std::views::transform(&Stretch::ticks), 0,
                                  std::plus());
}

QString runningTimeOf(const QList<TapeFile>& files)
{
    const int seconds = (ticksOf(timelineOf(files)) + ticksPerSecond - 1) / ticksPerSecond;
    return Tr::tr("The tape runs for %1:%2.")
        .arg(seconds / 60)
        .arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace meikyu::pc8001
