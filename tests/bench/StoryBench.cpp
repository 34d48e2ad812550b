#include "core/formats/Files.h"
#include "core/formats/ProjectCheck.h"
#include "core/formats/project/ProjectFile.h"
#include "core/game/Playtest.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Desk.h"
#include "tests/z80/Libz80ex.h"

namespace meikyu {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

std::function<Dungeon()> reader(const QString& path)
{
    return [path] {
        return readProject({readFile(MEIKYU_SOURCE_DIR "/" + path + ".meikyu")}).project.dungeon;
    };
}

/// Turns on the spot, which is nearly all drawing.
void timeProcessor(State& state, const Dungeon& dungeon, const Session::Runner& runner)
{
    Session session(gameBlockOf(dungeon), runner);
    session.begin();
    const std::int64_t start = session.tStates();
    repeat(state, [&] { session.press("4"); });
    state.counters["T-states"] =
        benchmark::Counter(double(session.tStates() - start), benchmark::Counter::kIsRate);
}

} // namespace

void registerStoryBenchmarks()
{
    const auto bell = reader("resources/examples/bell");
    for (const auto& [name, make] :
         {std::pair(std::string("bell"), bell),
          {"ten-floors", reader("tests/data/stories/ten-floors")},
          {"ten-floors-flawed", reader("tests/data/stories/ten-floors-flawed")}}) {
        benchmarkOn("story-proof/" + name, make, [](State& state, const Dungeon& dungeon) {
            repeat(state, [&] { DoNotOptimize(Proof::of(dungeon)); });
        });
        benchmarkOn("story-check/" + name, make, [](State& state, const Dungeon& dungeon) {
            repeat(state, [&] { DoNotOptimize(checkProject({dungeon}, dungeon.start())); });
        });
        benchmarkOn("story-to-title/" + name, make, [](State& state, const Dungeon& dungeon) {
            repeat(state, [&] { DoNotOptimize(Session(gameBlockOf(dungeon))); });
        });
        benchmarkOn("story-stroke/" + name, make, [](State& state, const Dungeon& dungeon) {
            Desk desk(dungeon);
            repeat(state, [&] {
                desk.tools().press({{2.5, 2.5}});
                desk.tools().release();
                desk.repaint();
                desk.document().undo();
            });
        });
    }
    benchmarkOn("story-playtest/bell", bell, [](State& state, const Dungeon& dungeon) {
        repeat(state, [&] { DoNotOptimize(playtest(dungeon, usualRuns, 1)); });
    });
    benchmarkOn("story-z80/ours", bell, [](State& state, const Dungeon& dungeon) {
        timeProcessor(state, dungeon, &pc8001::Machine::run);
    });
    benchmarkOn("story-z80/libz80ex", bell, [](State& state, const Dungeon& dungeon) {
        timeProcessor(state, dungeon, libz80exRunner());
    });
}

} // namespace meikyu
