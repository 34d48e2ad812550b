#include "core/formats/Files.h"
#include "core/formats/Read.h"
#include "core/generate/Generate.h"
#include "tests/bench/Bench.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <future>

namespace meikyu {
namespace {

struct Subject {
    std::string name;
    std::shared_future<Dungeon> dungeon; ///< Made when it is first needed.
};

Subject generated(QSize size, int floors, bool thinWalls = false)
{
    const Dungeon blank(size, floors, {.thinWalls = thinWalls});
    return {dimensionsLabel(blank).toStdString() + (thinWalls ? "-thin" : ""),
            std::async(std::launch::deferred, [blank] { return generateDungeon(blank, {}); })};
}

/// The usual sizes, or else the project that MEIKYU_BENCH_PROJECT names.
const QList<Subject>& subjects()
{
    static const QList<Subject> all = [] {
        if (const QString path = qEnvironmentVariable("MEIKYU_BENCH_PROJECT"); !path.isEmpty())
            return QList<Subject>{{"project", std::async(std::launch::deferred, [path] {
                                       return readDungeon({readFile(path), path}).project.dungeon;
                                   })}};
        return QList<Subject>{generated({9, 9}, 1), generated({20, 20}, 20),
                              generated({20, 20}, 200), generated({256, 256}, 64),
                              generated({256, 256}, 64, true)};
    }();
    return all;
}

} // namespace

void benchmarkEachSize(const std::string& name, const Body& body)
{
    for (const Subject& subject : subjects())
        benchmarkOn(name + '/' + subject.name, [&subject] { return subject.dungeon.get(); }, body);
}

void benchmarkOn(const std::string& name, const std::function<Dungeon()>& make, const Body& body)
{
    benchmark::RegisterBenchmark(name.c_str(),
                                 [make, body](benchmark::State& state) { body(state, make()); })
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
}

} // namespace meikyu

int main(int argc, char* argv[])
{
    benchmark::Initialize(&argc, argv);
    // The editor under test must not touch the user's own preferences or recovery files.
    const QTemporaryDir home;
    qputenv("MEIKYU_DATA_DIR", home.path().toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, home.path());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" MEIKYU_SOURCE_DIR "/tests/data/screen.json");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const QApplication application(argc, argv);

    meikyu::registerEditorBenchmarks();
    meikyu::registerCoreBenchmarks();
    meikyu::registerAwkwardBenchmarks();
    meikyu::registerImportBenchmarks();
    meikyu::registerStoryBenchmarks();
    meikyu::registerTiledBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
