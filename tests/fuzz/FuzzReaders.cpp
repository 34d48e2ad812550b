#include "core/base/Error.h"
#include "core/formats/Read.h"
#include "core/formats/Write.h"
#include "core/formats/project/ProjectFile.h"

#include <cstdlib>

// Feeds libFuzzer's input to the reader that MEIKYU_READER names: a format's id, "guess", "legend",
// or "program" for a listing to tokenise. The input's length picks the options, so that any
// ordinary file is a good seed.

namespace meikyu {
namespace {

void read(const QString& reader, const QByteArray& bytes)
{
    if (reader == "program") {
        write(Export{.dungeon = Dungeon(), .target = {.format = "cmt"}, .program = Input{bytes}});
        return;
    }
    if (reader == "legend") {
        write(Dungeon(), {.format = "basic-data", .legend = Legend::parse(bytes)});
        return;
    }
    const auto bit = [&](int index) { return (bytes.size() >> index & 1) != 0; };
    ReadOptions options{.format = reader == "guess" ? QString() : reader,
                        .has = {bit(1), false, bit(2) && bit(3)},
                        .section = int(bit(4))};
    if (bit(5))
        options.values = ReadOptions::Values::AsGuessed;
    if (bit(0))
        options.size = QSize(3, 3);
    const Project project = readDungeon({bytes, {}, options}).project;

    // Whatever is read must survive being saved and opened.
    try {
        if (readProject({projectBytes(project)}).project.dungeon.floors()
            != project.dungeon.floors())
            std::abort();
    } catch (const Error&) {
        std::abort();
    }
}

} // namespace
} // namespace meikyu

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const QString reader = qEnvironmentVariable("MEIKYU_READER");
    try {
        meikyu::read(reader, QByteArray(data, qsizetype(size)));
    } catch (const meikyu::Error&) {
        return 0;
    }
    return 0;
}
