#include "core/formats/Files.h"
#include "core/formats/Write.h"
#include "core/formats/project/ProjectFile.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Display.h"

#include <QElapsedTimer>

#include <algorithm>

// Meikyu beside Tiled, as whole processes on the same dungeon. The two take turns, so that a
// busy moment of the computer slows both.

namespace meikyu {
namespace {

using benchmark::State;

/// Odd, so that the median is one of the runs.
constexpr int turns = 7;

/// One dungeon, saved for each editor, and a display to run them on.
struct Contest {
    explicit Contest(const Dungeon& dungeon)
    {
        writeFile(project, projectBytes({dungeon}));
        writeFile(tmx, write(dungeon, {.format = "tmx"}).bytes);
        // Tiled would otherwise ask the network for news as it starts.
        display.writeAtHome(".config/mapeditor.org/tiled.conf",
                            "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
    }

    QTemporaryDir folder;
    QString project = folder.filePath("dungeon.meikyu");
    QString tmx = folder.filePath("dungeon.tmx");
    VirtualDisplay display;
};

/// The same figure of both editors, over all turns.
class Comparison {
public:
    void add(double meikyu, double tiled)
    {
        meikyu_ << meikyu;
        tiled_ << tiled;
    }

    void report(State& state, const std::string& unit) const
    {
        state.counters["meikyu-" + unit] = median(meikyu_);
        state.counters["tiled-" + unit] = median(tiled_);
        state.counters["ratio-" + unit] = median(tiled_) / median(meikyu_);
    }

private:
    static double median(QList<double> values)
    {
        std::ranges::sort(values);
        return values[values.size() / 2];
    }

    QList<double> meikyu_;
    QList<double> tiled_;
};

double millisecondsToRun(const Contest& contest, const QString& program,
                         const QStringList& arguments)
{
    const QTemporaryDir output;
    QProcess process;
    process.setProcessEnvironment(contest.display.environment());
    process.setWorkingDirectory(output.path());
    QElapsedTimer clock;
    clock.start();
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw Error(program + " failed: " + process.readAllStandardError());
    return double(clock.nsecsElapsed()) / 1e6;
}

void compareLaunches(State& state, const Dungeon& dungeon)
{
    Contest contest(dungeon);
    Comparison time;
    Comparison memory;
    repeat(state, [&] {
        for (int turn = 0; turn < turns; ++turn) {
            const Launch meikyu = contest.display.launch(MEIKYU_EDITOR, {contest.project});
            const Launch tiled = contest.display.launch("tiled", {"--new-instance", contest.tmx});
            time.add(meikyu.milliseconds, tiled.milliseconds);
            memory.add(meikyu.mebibytes, tiled.mebibytes);
        }
    });
    time.report(state, "ms");
    memory.report(state, "MiB");
}

void compareConversions(State& state, const Dungeon& dungeon)
{
    const Contest contest(dungeon);
    Comparison time;
    repeat(state, [&] {
        for (int turn = 0; turn < turns; ++turn)
            time.add(
                millisecondsToRun(contest, MEIKYU_CLI, {"convert", contest.project, "a.csv"}),
                millisecondsToRun(contest, "tiled", {"--export-map", "csv", contest.tmx, "a.csv"}));
    });
    time.report(state, "ms");
}

} // namespace

void registerTiledBenchmarks()
{
    benchmarkEachSize("tiled-launch", compareLaunches);
    benchmarkEachSize("tiled-csv", compareConversions);
}

} // namespace meikyu
