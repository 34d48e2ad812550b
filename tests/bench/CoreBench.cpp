#include "core/edit/Floors.h"
#include "core/edit/Paint.h"
#include "core/formats/Files.h"
#include "core/formats/Format.h"
#include "core/formats/Read.h"
#include "core/formats/Write.h"
#include "core/formats/project/ProjectFile.h"
#include "core/generate/Generate.h"
#include "core/pc8001/Block.h"
#include "core/play/Check.h"
#include "core/play/Route.h"
#include "tests/bench/Bench.h"
#include "ui/document/Recovery.h"
#include "ui/views/atlas/Atlas.h"

#include <QTemporaryDir>

// Work on a whole dungeon, without the window.

namespace meikyu {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

Target targetFor(const Dungeon& dungeon, const Format& format)
{
    return {.format = format.id,
            .address = pc8001::addressThatFits({0, imageSize(dungeon)}).value_or(0),
            .firstLine = 1,
            .lineStep = 1};
}

/// The dungeon, or as much of it as the format holds.
Dungeon mostThatFits(Dungeon dungeon, const Format& format)
{
    if (format.has(Format::CellsOnly))
        dungeon.setOptions({});
    for (;;) {

        try {
            write(dungeon, targetFor(dungeon, format));
            return dungeon;
        } catch (const Error&) {
            if (dungeon.floorCount() > 1)
                dungeon.setFloors(dungeon.floors().first(dungeon.floorCount() * 3 / 4));
            else
                resize(dungeon, dungeon.size() * 0.9, {});
        }
    }
}

void registerFormat(const Format& format)
{
    benchmarkEachSize(
        std::string("export-") + format.id, [&format](State& state, const Dungeon& whole) {
            const Dungeon dungeon = mostThatFits(whole, format);
            state.SetLabel(dimensionsLabel(dungeon).toStdString());
            repeat(state, [&] { DoNotOptimize(write(dungeon, targetFor(dungeon, format))); });
        });
    if (!format.isReadable())
        return;
    benchmarkEachSize(
        std::string("import-") + format.id, [&format](State& state, const Dungeon& whole) {
            const Dungeon dungeon = mostThatFits(whole, format);
            state.SetLabel(dimensionsLabel(dungeon).toStdString());
            const ReadOptions bare{
                .format = format.id, .size = dungeon.size(), .has = dungeon.options()};
            const Input input{write(dungeon, targetFor(dungeon, format)).bytes,
                              {},
                              format.has(Format::Bare) ? bare : ReadOptions{.format = format.id}};
            repeat(state, [&] { DoNotOptimize(readDungeon(input)); });
        });
}

/// Registers work that is given a copy of the dungeon to change.
void registerWork(const std::string& name, const std::function<void(Dungeon&)>& work)
{
    benchmarkEachSize(name, [work](State& state, const Dungeon& dungeon) {
        repeat(state, [&] {
            Dungeon copy = dungeon;
            work(copy);
            DoNotOptimize(copy);
        });
    });
}

} // namespace

void registerCoreBenchmarks()
{
    static const QTemporaryDir folder;
    registerWork("check",
                 [](Dungeon& dungeon) { DoNotOptimize(checkDungeon(dungeon, dungeon.start())); });
    registerWork("distances",
                 [](Dungeon& dungeon) { DoNotOptimize(distancesFrom(dungeon, dungeon.start())); });
    registerWork("resize",
                 [](Dungeon& dungeon) { resize(dungeon, dungeon.size() - QSize(1, 1), {}); });
    registerWork("replace-everywhere", [](Dungeon& dungeon) {
        const Area all(dungeon.rect());
        for (int floor = 0; floor < dungeon.floorCount(); ++floor)
            replace(dungeon.editFloor(floor), all, {.kind = Kind::Wall}, {.kind = Kind::FalseWall});
    });
    registerWork("generate", [](Dungeon& dungeon) {
        dungeon =
            generateDungeon(Dungeon(dungeon.size(), dungeon.floorCount(), dungeon.options()), {});
    });
    registerWork("generate-floor", [](Dungeon& dungeon) { generateFloor(dungeon, 0, {}); });
    registerWork("save", [](Dungeon& dungeon) {
        writeFile(folder.filePath("a.meikyu"), projectBytes({dungeon}));
    });
    benchmarkEachSize("open", [](State& state, const Dungeon& dungeon) {
        const Input input{projectBytes({dungeon})};
        repeat(state, [&] { DoNotOptimize(readProject(input)); });
    });
    registerWork("recovery-write", [](Dungeon& dungeon) {
        Recovery::write(folder.filePath("a.recovery"), {dungeon}, "a", {});
    });
    const auto atlasOf = [](const Dungeon& dungeon) {
        return Atlas{dungeon, allFloorsOf(dungeon)};
    };
    registerWork("atlas-png",
                 [=](Dungeon& dungeon) { DoNotOptimize(pngOf(atlasOf(dungeon).poster())); });
    registerWork("atlas-svg",
                 [=](Dungeon& dungeon) { DoNotOptimize(svgOf(atlasOf(dungeon).poster())); });
    registerWork("atlas-pdf",
                 [=](Dungeon& dungeon) { DoNotOptimize(pdfOf(atlasOf(dungeon).pages())); });
    for (const Format& format : allFormats())
        registerFormat(format);
    benchmarkEachSize("export-packed-game", [](State& state, const Dungeon& whole) {
        const Dungeon dungeon = mostThatFits(whole, formatNamed("starter"));

        state.SetLabel(dimensionsLabel(dungeon).toStdString());
        repeat(state, [&] {
            DoNotOptimize(pc8001::blockOf(dungeon, {.packed = true}, pc8001::Draw::With));
        });
    });
}

} // namespace meikyu
