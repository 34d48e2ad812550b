#include "core/formats/Files.h"
#include "ui/views/MapView.h"
#include "ui/views/WireframeView.h"
#include "ui/window/Editor.h"

#include <QApplication>

#include <benchmark/benchmark.h>

namespace meikyu {
namespace {

/// Paints one more cell of a stroke, and repaints the map and the preview.
void strokeStep(benchmark::State& state)
{
    Editor editor;
    editor.start();
    Workspace& workspace = editor.workspace();
    const QString path = qEnvironmentVariable("MEIKYU_BENCH_PROJECT");
    workspace.document.reset(path.isEmpty() ? Dungeon({256, 256}, 64)
                                            : readDungeon({readFile(path), path}).dungeon);
    QApplication::processEvents();
    workspace.toolbox.press({{0, 9}});
    int count = 0;
    for ([[maybe_unused]] auto iteration : state) {
        workspace.toolbox.move({QPointF(++count % 256, 9)});
        QApplication::processEvents();
    }
}
BENCHMARK(strokeStep)->Unit(benchmark::kMillisecond);

void check(benchmark::State& state)
{
    const QString path = qEnvironmentVariable("MEIKYU_BENCH_PROJECT");
    const Dungeon dungeon = readDungeon({readFile(path), path}).dungeon;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(checkDungeon(dungeon, dungeon.start()));
}
BENCHMARK(check)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace meikyu

int main(int argc, char* argv[])
{
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
