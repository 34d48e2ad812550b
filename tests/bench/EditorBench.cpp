#include "tests/bench/Bench.h"
#include "tests/bench/Desk.h"

#include <QAction>

// Actions in the real window, each timed with the repaint of the map and the preview that follows
// it, and with the checker at work in the background.

namespace meikyu {
namespace {

using benchmark::State;

/// `act` is given the number of the repetition, so that it can do something new each time.
void registerAction(const std::string& name, const std::function<void(Desk&)>& prepare,
                    const std::function<void(Desk&, int)>& act)
{
    benchmarkEachSize(name, [prepare, act](State& state, const Dungeon& dungeon) {
        Desk desk(dungeon);
        prepare(desk);
        int count = 0;
        repeat(state, [&] {
            act(desk, count++);
            desk.repaint();
        });
    });
}

/// Gives the two commands in turn.
void registerCommands(
    const std::string& name, const char* first, const char* second,
    const std::function<void(Desk&)>& prepare = [](Desk&) {})
{
    registerAction(name, prepare,
                   [=](Desk& desk, int count) { desk.command(count % 2 == 0 ? first : second); });
}

void selectNearlyAll(Desk& desk)
{
    desk.command("select");
    desk.sweep();
}

void registerTools()
{
    registerAction(
        "stroke-step", [](Desk& desk) { desk.tools().press({{0.5, 3.1}}); },
        [](Desk& desk, int count) {
            desk.command(count % 2 == 0 ? "kind-wall" : "kind-swing-door");
            desk.tools().move({{count % 8 + 0.5, 3.1}});
        });
    for (const char* tool : {"brush", "eraser", "fill", "rectangle", "outline", "room", "picker",
                             "select", "select-same", "party"}) {
        registerAction(
            std::string("tool-") + tool, [](Desk&) {},
            [tool](Desk& desk, int count) {
                desk.command("select-none");
                desk.command(count % 2 == 0 ? "kind-false-wall" : "kind-wall");
                desk.command(tool);
                desk.sweep();
            });
    }
    registerAction(
        "move-selection",
        [](Desk& desk) {
            selectNearlyAll(desk);
            desk.tools().press({{2.5, 2.5}});
        },
        [](Desk& desk, int count) { desk.tools().move({{3.5 + count % 2, 2.5}}); });
    registerAction(
        "paste", [](Desk& desk) { desk.command("copy"); },
        [](Desk& desk, int count) {
            desk.command("paste");
            desk.tools().press({{4.5 + count % 2, 4.5}});
            desk.tools().release();
        });
}

} // namespace

void registerEditorBenchmarks()
{
    registerTools();
    registerCommands("copy", "copy", "copy");
    registerCommands("cut", "cut", "undo", selectNearlyAll);
    registerCommands("flip", "flip-horizontal", "flip-vertical", selectNearlyAll);
    registerCommands("rotate", "rotate-right", "rotate-right", selectNearlyAll);
    registerCommands("undo-redo", "undo", "redo", [](Desk& desk) { desk.sweep(); });
    registerCommands("zoom", "zoom-in", "zoom-out", [](Desk& desk) {
        for (int step = 0; step < 6; ++step)
            desk.command("zoom-in");
    });
    registerCommands("floor-change", "floor-below", "floor-above");
    registerCommands("walk", "turn-left", "forward");
}

} // namespace meikyu
