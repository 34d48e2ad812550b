#include "core/formats/Write.h"

#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/formats/Files.h"
#include "core/formats/InLegend.h"
#include "core/model/EventTable.h"
#include "core/model/Limits.h"
#include "core/play/Check.h"

namespace meikyu {
namespace {

/// The errors that a player would meet, which a layout with fewer kinds may have added to.
QStringList errorsInGame(const Export& job)
{
    constexpr int mostTold = 10;
    const Dungeon played =
        job.usesEngine() ? job.dungeon : asLaidOut(job.dungeon, job.target.layout);
    const Report report = checkDungeon(played, played.start(), job.progress);
    const int count = report.count(Severity::Error);
    if (count == 0)
        return {};
    QStringList lines{Tr::tr("Errors in the game as it is exported: %1").arg(count)};
    for (const Problem& problem : report.problems.first(std::min(count, mostTold)))
        lines << "    " + problem.text();
    return lines;
}

QString addressesNote(const Output& output)
{
    const QMap<QString, QString> names{{"map", Tr::tr("map")},
                                       {"party", Tr::tr("party's position")},
                                       {"draw", Tr::tr("routine that draws")},
                                       {"unpack", Tr::tr("routine that unpacks")}};
    QMap<QString, QString> hex;
    QStringList parts;
    for (const auto& [id, address] : output.addresses) {
        hex[id] = toHex(address, 4) + 'h';
        if (names.contains(id))
            parts << names[id] + ' ' + hex[id];
    }
    return Tr::tr("Loads at %1 to %2: %3").arg(hex["first"], hex["last"], parts.join(", "));
}

} // namespace

std::optional<GameEngine> engineOf(const Target& target, const Dungeon& dungeon)
{
    const Format& format = formatNamed(target.format);
    if (format.has(Format::GameOnly))
        return format.has(Format::EngineOnly) ? GameEngine::Z80 : GameEngine::Basic;
    if (!target.game || !format.suitsGames())
        return std::nullopt;
    return target.engine.value_or(usualEngineFor(dungeon));
}

Export exportOf(const Dungeon& dungeon, const Target& target, const Progress& progress)
{
    const Format& format = formatNamed(target.format);
    Export job{.dungeon = dungeon, .target = target, .progress = progress};
    job.target.engine = engineOf(target, dungeon);
    job.target.game = job.target.engine.has_value();
    job.leavesStoryOut = dungeon.story() && !job.usesEngine();
    if (job.leavesStoryOut)
        job.dungeon.removeStory();
    job.target.packed = target.packed && format.has(Format::Packable);
    if (job.target.game || !format.has(Format::TakesLegend))
        job.target.legend = {};
    if (!job.target.legend.isEmpty())
        job.target.layout = Layout::standard();
    if (target.onlyFloor)
        keepOnlyFloor(job.dungeon, *target.onlyFloor);
    if (format.has(Format::Tape) && !job.usesEngine() && !target.programPath.isEmpty())
        job.program = Input{
            readFile(target.programPath), target.programPath, {.encoding = target.programEncoding}};
    return job;
}

namespace {

Output writeInLegend(const Format& format, Export job)
{
    checkLegendSuits(job.dungeon, job.target.legend);
    if (job.target.packed)
        throw Error(Tr::tr(
            "Packed floors are always in Meikyu's own bytes. Take away the legend, or do not pack them."));
    const QStringList lost = lostToLegend(job.dungeon, job.target.legend);
    job.target.legend = job.target.legend.withoutSpares();
    job.dungeon.setOptions({.wraps = job.dungeon.options().wraps});
    Output output = format.write(job);
    output.notes += lost;
    return output;
}

Output writeInBytes(const Format& format, const Export& job)
{
    if (format.has(Format::CellsOnly) && imageSize(job.dungeon) > job.dungeon.cellCount())
        throw Error(
            Tr::tr(
                "This format cannot hold thin walls or events. Use a binary image or N-BASIC DATA lines."))
            .withOption("--to bin, --to basic-data");
    if (exportedEventCount(job.dungeon) > maxEvents)
        throw Error(Tr::tr("There are more events than the limit of %1.").arg(maxEvents));

    Output output = format.write(job);
    output.notes += foldedByLayout(job.dungeon, job.target.layout);
    // A note of the addresses is needed only where the block is more than the map.
    if (job.target.packed || job.target.game)
        output.notes << addressesNote(output);
    return output;
}

} // namespace

Output write(const Export& job)
{
    const Format& format = formatNamed(job.target.format);
    Output output = job.usesEngine()            ? format.write(job)
                  : job.target.legend.isEmpty() ? writeInBytes(format, job)
                                                : writeInLegend(format, job);
    if (job.leavesStoryOut)
        output.notes << Tr::tr(
            "This is the map alone: the story is not in it. A game on the engine has the story.");
    if (job.target.game)
        output.notes = errorsInGame(job) + output.notes;
    return output;
}

Output write(const Dungeon& dungeon, const Target& target, const Progress& progress)
{
    return write(exportOf(dungeon, target, progress));
}

} // namespace meikyu
