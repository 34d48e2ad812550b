#include "core/formats/Read.h"
#include "core/formats/Write.h"
#include "core/generate/Generate.h"
#include "tests/bench/Bench.h"

namespace meikyu {
namespace {

// Other people's notations, on one floor of 256x256.

Dungeon maze()
{
    return generateDungeon(Dungeon({256, 256}), {});
}

struct Notation {
    const char* name;
    const char* before;
    const char* row; ///< With %1 for its cells.
    const char* wall;
    const char* floor;
    const char* between;
    const char* after;
};

constexpr Notation notations[] = {
    {"data", "", "DATA %1\n", "1", "0", ",", ""},
    {"data-digits", "", "DATA %1\n", "1", "0", "", ""},
    {"strings", "", "R$(I)=\"%1\"\n", "X", " ", "", ""},
    {"array", "int map[256][256] = {\n", "{%1},\n", "1", "0", ", ", "};"},
    {"db", "", " DB %1\n", "$FF", "$00", ",", ""},
    {"csv", "", "%1\n", "300", "-1", ",", ""},
    {"spaced", "", "%1\n", "1", "0", " ", ""},
    {"rows", "", "%1\n", "■", "□", "", ""},
    {"tmj", R"({"tilewidth": 8, "layers": [{"width": 256, "height": 256, "data": [)", "%1,\n", "1",
     "0", ",", "]}]}"},
};

QByteArray textIn(const Notation& notation, const Floor& floor)
{
    QString text = notation.before;
    for (int y = 0; y < floor.size().height(); ++y) {
        QStringList cells;
        for (int x = 0; x < floor.size().width(); ++x)
            cells << (isOpen(floor.at({x, y}).kind()) ? notation.floor : notation.wall);
        text += QString(notation.row).arg(cells.join(notation.between));
    }
    return text.append(notation.after).replace(",\n]", "]").toUtf8();
}

QByteArray drawingOf(const Floor& floor)
{
    QByteArray text;
    for (int y = 0; y < floor.size().height(); ++y) {
        QByteArray across;
        QByteArray down;
        for (int x = 0; x < floor.size().width(); ++x) {
            across += isOpen(floor.edge({x, y}, Direction::North)) ? "+  " : "+--";
            down += isOpen(floor.edge({x, y}, Direction::West)) ? "   " : "|  ";
        }
        text += across + "+\n" + down + "|\n";
    }
    return text + QByteArray("+--").repeated(floor.size().width()) + "+\n";
}

void timeReading(benchmark::State& state, const Input& input)
{
    repeat(state, [&] { benchmark::DoNotOptimize(readDungeon(input)); });
}

} // namespace

void registerImportBenchmarks()
{
    for (const Notation& notation : notations)
        benchmarkOn(std::string("notation-") + notation.name, maze,
                    [&notation](benchmark::State& state, const Dungeon& dungeon) {
                        timeReading(state, {textIn(notation, dungeon.floor(0))});
                    });
    benchmarkOn(
        "notation-sound", [] { return Dungeon({160, 160}); },
        [](benchmark::State& state, const Dungeon& dungeon) {
            const QByteArray wav = write(dungeon, {.format = "wav", .address = 0x8400}).bytes;
            state.SetLabel(std::to_string(wav.size() >> 20) + " MiB");
            timeReading(state, {.bytes = wav, .options = {.size = dungeon.size()}});
        });
    benchmarkOn(
        "notation-drawing",
        [] { return generateDungeon(Dungeon({256, 256}, 1, {.thinWalls = true}), {}); },
        [](benchmark::State& state, const Dungeon& dungeon) {
            timeReading(state, {drawingOf(dungeon.floor(0))});
        });
}

} // namespace meikyu
