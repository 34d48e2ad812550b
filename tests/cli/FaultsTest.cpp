#include "core/model/Limits.h"
#include "tests/cli/CliTest.h"

#include <QDir>
#include <QRegularExpression>

namespace meikyu {
namespace {

/// The arguments that make each writer write the file "out/old" and its extension.
QList<std::pair<QString, QString>> everyWriter()
{
    QList<std::pair<QString, QString>> writers{{"view big.meikyu", "svg"},
                                               {"game big.meikyu", "t88"},
                                               {"convert big.meikyu", "meikyu"},
                                               {"generate --size 30x30", "meikyu"}};
    for (const Format& format : allFormats()) {
        if (!format.has(Format::GameOnly))
            writers.emplace_back(QString("convert --to %1 big.meikyu").arg(format.id),
                                 format.extension);
    }
    return writers;
}

class Faults : public Cli {
protected:
    Faults() { write("big.meikyu", written(Dungeon({20, 20}, 6), "project")); }

    /// Runs every writer after `setUp`, and expects each to leave the old file whole.
    void expectOldFilesToSurvive(const QString& setUp, const std::function<void(const Ran&)>& check)
    {
        for (const auto& [command, extension] : everyWriter()) {
            SCOPED_TRACE(qPrintable(command));
            const QString name = "out/old." + extension;
            write(name, "precious");
            check(shell(setUp + " \"$cli\" " + command + ' ' + name
                        + "; status=$?; chmod 755 out; exit $status"));
            EXPECT_EQ(read(name), "precious");
        }
    }

    void expectRefusalAndNoLitter(const Ran& ran) const
    {
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, Mentions("Cannot write"));
        EXPECT_THAT(QDir(path("out")).entryList({"old.*.*"}), testing::IsEmpty());
    }
};

TEST_F(Faults, AFullDiskLosesNothing)
{
    expectOldFilesToSurvive("trap '' XFSZ; ulimit -f 1;",
                            [this](const Ran& ran) { expectRefusalAndNoLitter(ran); });
    EXPECT_EQ(shell("\"$cli\" convert floor.meikyu - --to bin >/dev/full").status, 2);
    EXPECT_EQ(shell("\"$cli\" info floor.meikyu >/dev/full").status, 2);
}

TEST_F(Faults, AReadOnlyFolderLosesNothing)
{
    // Root ignores permissions, until it gives that power up.
    const QString asUser =
        "[ $EUID = 0 ] && drop='setpriv --bounding-set=-dac_override --inh-caps=-dac_override'; chmod 555 out; $drop";
    expectOldFilesToSurvive(asUser, [this](const Ran& ran) { expectRefusalAndNoLitter(ran); });
}

TEST_F(Faults, AKillDuringTheWriteLosesNothing)
{
    // The signal for passing the limit kills the program in the middle of its write.
    expectOldFilesToSurvive("ulimit -c 0 -f 1;",
                            [](const Ran& ran) { EXPECT_GT(ran.status, 128); });
}

TEST_F(Cli, InputPastTheLimitsIsRefusedByName)
{
    const QByteArray project = read("floor.meikyu");
    const QList<std::tuple<const char*, QByteArray, const char*>> inputs{
        {"huge.bin", QByteArray(maxFileBytes + 1, 0), "64 MiB"},
        {"wide.meikyu", QByteArray(project).replace("\"width\": 9", "\"width\": 4000000000"),
         "256"},
        {"deep.meikyu", QByteArray(100'000, '['), "deeply nested"},
        {"long.meikyu", '[' + QByteArray("0,").repeated(4'000'000) + "0]", "limit"},
        {"row.txt", QByteArray(100'000, 'W'), "256"},
        {"row.csv", QByteArray("1,").repeated(100'000), "256"},
        {"row.bas", "10 DATA " + QByteArray("1,").repeated(100'000), "limit"},
        {"tall.txt", QByteArray("WW\n").repeated(257), "256"},
        {"size.bas", "10 REM MEIKYU 99999999999999999999X9X1 STANDARD\n20 DATA 1", "256"},
        {"number.bas", "10 DATA 199,4294967297,199\n20 DATA 199,0,199", "0 to 255"},
    };
    for (const auto& [name, bytes, limit] : inputs) {
        write(name, bytes);
        EXPECT_THAT(refusal(QString("info ") + name), Mentions(limit)) << name;
    }
}

TEST_F(Cli, NamesAndNotesStayTextInEveryExport)
{
    const QString hostile = "=1+1,\":END:'\n10 */ <x> \\";
    Dungeon plain = sampleFloor();
    Dungeon named = plain;
    named.editFloor(0).setName(hostile);
    named.setEvent({1, 1}, {.note = hostile});
    EXPECT_EQ(readFrom(written(named, "project"), "project"), named);

    // Outside the project and TMX, and the engine that shows a floor's name, only assembler and C
    // carry names, each on one line of comment.
    const auto withoutTitle = [](const QString& text) {
        return QString(text).remove(QRegularExpression(R"((; |/\* )B1[^\n]*)"));
    };
    for (const Format& format : allFormats()) {
        if (&format != findFormat("tmx") && !format.has(Format::EngineOnly)) {
            EXPECT_EQ(withoutTitle(written(named, format.id)),
                      withoutTitle(written(plain, format.id)))
                << format.id;
        }
    }
    EXPECT_EQ(readFrom(written(named, "tmx"), "tmx").event({1, 1}).note, hostile);
    EXPECT_EQ(written(named, "c").count("*/"), written(plain, "c").count("*/"));
}

} // namespace
} // namespace meikyu
