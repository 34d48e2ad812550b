#include "core/base/Random.h"
#include "core/formats/ProjectCheck.h"
#include "core/formats/Read.h"
#include "core/formats/Write.h"
#include "core/generate/Generate.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Desk.h"

#include <QElapsedTimer>
#include <QThread>

// Shapes on which cost could run away, at 256x256x64.

namespace meikyu {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

Dungeon largest()
{
    return Dungeon({256, 256}, 64);
}

/// Two million cells that are each sealed off, on floors that a column of ladders reaches.
Dungeon checkerboard()
{
    Floor floor({256, 256});
    forEachPoint(floor.rect(), [&](QPoint point) {
        floor.set(point,
                  Cell::plain((point.x() + point.y()) % 2 == 0 ? Kind::Passage : Kind::Wall));
    });
    floor.set({1, 1}, Cell::plain(Kind::LadderDown));
    return Dungeon(QList<Floor>(64, floor));
}

Dungeon withWarps(int count)
{
    Dungeon dungeon = largest();
    Random random(1);
    for (int index = 0; index < count; ++index) {
        const Position warp = dungeon.positionOf(2 * index);
        dungeon.setCell(warp, Cell::plain(Kind::Warp));
        dungeon.setEvent(
            warp,
            {.number = 1, .target = dungeon.positionOf(random.below(dungeon.cellsPerFloor()))});
    }
    return dungeon;
}

/// Times from Cancel, at a different moment each time, until the work has stopped.
void registerCancel(const std::string& name,
                    const std::function<void(const Dungeon&, const Progress&)>& work)
{
    const auto make = [] {
        return generateDungeon(Dungeon({256, 256}, 64, {.thinWalls = true}), {});
    };
    benchmarkOn("cancel-" + name, make, [work](State& state, const Dungeon& dungeon) {
        qint64 slowest = 0;
        for (int delay = 1; state.KeepRunning();) {
            for (; delay < 1000; delay += 1 + delay / 2) {
                Background background;
                background.request(
                    [=](const Progress& progress) {
                        work(dungeon, progress);
                        return true;
                    },
                    [](bool) {});
                QThread::msleep(delay);
                QElapsedTimer timer;
                timer.start();
                background.abandon();
                background.wait();
                slowest = std::max(slowest, timer.elapsed());
            }
        }
        state.counters["slowest_ms"] = double(slowest);
    });
}

} // namespace

void registerAwkwardBenchmarks()
{
    benchmarkOn("check-checkerboard", checkerboard, [](State& state, const Dungeon& dungeon) {
        repeat(state, [&] { DoNotOptimize(checkProject({dungeon}, dungeon.start())); });
    });
    for (const int count : {3'000, 32'767}) {
        benchmarkOn(
            "click-among-warps/" + std::to_string(count), [count] { return withWarps(count); },
            [](State& state, const Dungeon& dungeon) {
                Desk desk(dungeon);
                int click = 0;
                repeat(state, [&] {
                    desk.tools().press({{2 * (click % 128) + 0.5, click / 128 % 16 + 0.5}});
                    desk.tools().release();
                    desk.repaint();
                    ++click;
                });
            });
    }
    benchmarkOn("undo-memory-30-resizes", largest, [](State& state, const Dungeon& dungeon) {
        Document document;
        repeat(state, [&] {
            document.reset({dungeon});
            for (int step = 1; step <= 30; ++step)
                document.edit({}, [step](Snapshot& snapshot) {
                    resize(snapshot.dungeon, {256 - step % 2, 256}, {});
                });
        });
        state.counters["MiB"] = double(document.history().bytes() >> 20);
    });
    registerCancel("generate", [](const Dungeon& dungeon, const Progress& progress) {
        generateDungeon(dungeon, {}, progress);
    });
    registerCancel("check", [](const Dungeon& dungeon, const Progress& progress) {
        checkProject({dungeon}, dungeon.start(), progress);
    });
    registerCancel("export", [](Dungeon dungeon, const Progress& progress) {
        dungeon.setFloors(dungeon.floors().first(8));
        write(dungeon, {.format = "basic-data", .firstLine = 1, .lineStep = 1}, progress);
    });
    registerCancel("import", [](Dungeon dungeon, const Progress& progress) {
        dungeon.setOptions({});
        readDungeon({write(dungeon, {.format = "csv"}).bytes, "a.csv", {}, progress});
    });
}

} // namespace meikyu
