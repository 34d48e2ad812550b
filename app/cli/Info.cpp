#include "app/cli/Commands.h"
#include "app/cli/Console.h"
#include "core/base/Hex.h"
#include "core/model/EventTable.h"

#include <QJsonArray>

namespace meikyu::cli {
namespace {

using KindCounts = std::array<int, kindCount>;

KindCounts countKinds(const Dungeon& dungeon)
{
    KindCounts counts{};
    for (const Floor& floor : dungeon.floors())
        forEachPoint(floor.rect(), [&](QPoint point) { ++counts[int(floor.at(point).kind())]; });
    return counts;
}

QJsonArray targetsJson(const Project& project)
{
    QJsonArray targets;
    for (const Target& target : project.targets)
        targets << QJsonObject{
            {"format", target.format}, {"path", target.path}, {"known", target.isKnown()}};
    return targets;
}

QJsonObject infoJson(const Project& project)
{
    const Dungeon& dungeon = project.dungeon;
    const KindCounts counts = countKinds(dungeon);
    QJsonObject kinds;
    for (const KindInfo& info : kindTable)
        kinds[info.id] = counts[int(info.kind)];
    QJsonArray names;
    for (const Floor& floor : dungeon.floors())
        names << floor.name();

    return {{"width", dungeon.width()},
            {"height", dungeon.height()},
            {"floors", dungeon.floorCount()},
            {"bytes", imageSize(dungeon)},
            {"address", project.firstTarget().address},
            {"layout", project.firstTarget().layout.id},
            {"start", positionJson(dungeon.start())},
            {"options", optionsJson(dungeon.options())},
            {"names", names},
            {"targets", targetsJson(project)},
            {"kinds", kinds}};
}

QString infoText(const Project& project)
{
    const Dungeon& dungeon = project.dungeon;
    const int address = project.firstTarget().address;
    QStringList lines{
        Tr::tr("Size: %1x%2").arg(dungeon.width()).arg(dungeon.height()),
        Tr::tr("Floors: %1").arg(dungeon.floorCount()),
        Tr::tr("Bytes: %1, at %2h-%3h")
            .arg(imageSize(dungeon))
            .arg(toHex(address, 4), toHex(address + imageSize(dungeon) - 1, 4)),
        Tr::tr("Layout: %1").arg(project.firstTarget().layout.id),
        Tr::tr("Start: %1, facing %2")
            .arg(placeLabel(dungeon.start()), directionName(dungeon.start().facing)),
    };
    if (dungeon.options().thinWalls)
        lines << Tr::tr("Thin walls");
    if (dungeon.options().wraps)
        lines << Tr::tr("Wrap-around");
    if (dungeon.options().events)
        lines << Tr::tr("Events: %1").arg(exportedEventCount(dungeon));
    for (const Target& target : project.targets) {
        if (!target.path.isEmpty())
            lines << Tr::tr("Target: %1 (%2)").arg(target.title(), target.format);
    }
    const KindCounts counts = countKinds(dungeon);
    for (const KindInfo& info : kindTable) {
        if (counts[int(info.kind)] > 0)
            lines << QString("%1  %2").arg(counts[int(info.kind)], 9).arg(kindName(info.kind));
    }
    return lines.join('\n');
}

ExitStatus info(const Arguments& arguments)
{
    const Project project = arguments.readProject();
    if (arguments.has("json"))
        print(infoJson(project));
    else
        print(infoText(project));
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info",
            {"IN"},
            Tr::tr("Print a dungeon's size, address and contents."),
            Options{jsonOption()} + inputOptions(),
            info};
}

} // namespace meikyu::cli
