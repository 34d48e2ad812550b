#include "core/formats/Files.h"
#include "core/model/Limits.h"
#include "tests/support/Dungeons.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace meikyu {
namespace {

/// An absolute path, with a drive where one is needed.
QString rooted(const QString& path)
{
    return QDir::rootPath() + path;
}

QString refusalOfEdited(const char* before, const char* after)
{
    return refusalOf(
        [&] { readFrom(written(sampleFloor(), "project").replace(before, after), "project"); });
}

TEST(Project, AllByteValuesSurvive)
{
    QByteArray image;
    for (int byte = 0; byte < 256; ++byte)
        image += char(byte);
    const Dungeon dungeon = readFrom(image, "bin", {.size = QSize(32, 4)});
    EXPECT_EQ(written(readFrom(written(dungeon, "project"), "project"), "bin"), image);
}

TEST(Project, RandomDungeonsSurviveWithTheirSettings)
{
    QRandomGenerator random(2);
    for (int trial = 0; trial < 50; ++trial) {
        Dungeon dungeon =
            withRandomExtras(randomDungeon(random, {30, 30}), random, optionsNumbered(trial));
        dungeon.editFloor(0).setName("地下 \"1\"\n\\");
        dungeon.setStart(dungeon.positionOf(random.bounded(dungeon.cellCount())).turnedRight());
        const Target listing{.format = "basic-hex",
                             .address = random.bounded(0x10000),
                             .layout = Layout::builtIn()[trial % 3],
                             .onlyFloor = 0,
                             .firstLine = trial,
                             .lineStep = 3};
        const Project project{dungeon,
                              {listing, {}, {.format = "t88", .tapeName = "A", .game = true}}};
        ASSERT_EQ(projectFrom(projectBytes(project)), project);
    }
}

TEST(Project, TheExportPathMovesWithTheProject)
{
    const QByteArray bytes =
        projectBytes({sampleFloor(), {{.path = rooted("games/maze/out/map.bin")}}},
                     rooted("games/maze/a.meikyu"));
    EXPECT_FALSE(bytes.contains("games"));
    EXPECT_EQ(readDungeon({bytes, rooted("moved/a.meikyu")}).project.firstTarget().path,
              rooted("moved/out/map.bin"));
}

TEST(Project, OpensAsAWindowsEditorSavesIt)
{
    EXPECT_EQ(readFrom("\xEF\xBB\xBF" + written(sampleFloor(), "project").replace("\n", "\r\n"),
                       "project"),
              sampleFloor());
}

TEST(Project, EveryCutOffFileIsRefused)
{
    const QByteArray whole = written(sampleFloor(), "project").trimmed();
    for (qsizetype length = 0; length < whole.size(); ++length)
        ASSERT_THAT(refusalOf([&] { readFrom(whole.left(length), "project"); }),
                    Mentions("cut off"));
}

TEST(Project, DamageIsNamedWithItsPlace)
{
    EXPECT_THAT(refusalOfEdited("\"version\": 2", "\"version\": 3"), Mentions("newer Meikyu"));
    EXPECT_THAT(refusalOfEdited("\"meikyu\"", "\"map\""), Mentions("not a Meikyu project"));
    EXPECT_THAT(refusalOfEdited("WO=oW", "W?=oW"), Mentions("floors[0].rows[3]: \"?\" at x=1"));
    EXPECT_THAT(refusalOfEdited("WO=oW", "W=oW"), Mentions("rows[3]: a row needs 2 groups of 9"));
    EXPECT_THAT(refusalOfEdited("\"height\": 9", "\"height\": 8"), Mentions("9 rows instead of 8"));
    EXPECT_THAT(refusalOfEdited("\"width\": 9", "\"width\": 1e99"), Mentions("1 to 256"));
}

TEST(Bin, ALengthThatDoesNotFitIsRefused)
{
    EXPECT_THAT(refusalOf([] { readFrom(QByteArray(80, 0), "bin", {.size = QSize(9, 9)}); }),
                Mentions("80 bytes"));
    EXPECT_THAT(refusalOf([] { readFrom(QByteArray(81, 0), "bin"); }), Mentions("--size"));
}

TEST(Project, Version1OpensWithEveryMember)
{
    const Imported imported =
        readDungeon({readFile(dataPath("version-1.meikyu")), rooted("maps/a.meikyu")});
    const Dungeon& dungeon = imported.project.dungeon;
    EXPECT_THAT(imported.notes, testing::IsEmpty());
    EXPECT_EQ(imagePart(dungeon, imported.project.firstTarget().layout, 0, 4).toHex(), "b03a57f0");
    EXPECT_EQ(dungeon.edge({1, 0, 0, Direction::West}), Kind::ClosedDoor);
    EXPECT_EQ(dungeon.floor(1).name(), "地下二階");
    EXPECT_EQ(dungeon.options(), optionsNumbered(7));
    EXPECT_EQ(dungeon.event({}), (Event{7, "note", Position{1, 0, 1}}));
    EXPECT_EQ(dungeon.start(), (Position{1, 0, 1, Direction::West}));
    EXPECT_EQ(dungeon.play(), (PlaySettings{{1, 2, 3}, 4}));
    const Layout custom = Layout::custom("FEDCBA9876543210", " oO@PTUDL>+)#<=(");
    const Target target{"t88", rooted("maps/out/a.t88"), 0xD000,      custom, custom, {},  1, 100,
                        5,     rooted("maps/game.bas"),  "Shift_JIS", "MAZE", true,   true};
    EXPECT_EQ(imported.project.targets, QList{target});
    EXPECT_EQ(readProject({projectBytes(imported.project, rooted("maps/a.meikyu")),
                           rooted("maps/a.meikyu")})
                  .project,
              imported.project);
}

TEST(Project, KeepsAndNamesWhatItDoesNotUnderstand)
{
    const Imported imported =
        readProject({R"({"format": "meikyu", "version": 2, "width": 2, "height": 1,
        "author": {"name": "A"}, "options": {"fog": true}, "start": {"x": 0, "y": 0, "floor": 1, "z": 3},
        "floors": [{"rows": [".. 00"], "music": [1], "events": [{"x": 1, "y": 0, "sound": "bell"}]}],
        "targets": [{"format": "d88", "layout": "disk", "tracks": 80}, {"format": "c", "guard": "G"}]})"});
    EXPECT_THAT(
        imported.notes,
        testing::ElementsAre(
            Mentions("\"d88\""),
            Mentions("author, options.fog, start.z, floors.music, events.sound, targets.guard")));

    Project project = imported.project;
    EXPECT_EQ(project.firstTarget().format, "c");
    project.follow(duplicateFloor(project.dungeon, 0));
    resize(project.dungeon, {3, 1}, {});
    const QJsonDocument saved = QJsonDocument::fromJson(projectBytes(project));
    EXPECT_EQ(saved["author"]["name"], "A");
    EXPECT_EQ(saved["options"]["fog"], true);
    EXPECT_EQ(saved["floors"][1]["music"][0], 1);
    EXPECT_EQ(saved["floors"][1]["events"][0]["sound"], "bell");
    EXPECT_EQ(saved["targets"][0].toObject(),
              (QJsonObject{{"format", "d88"}, {"layout", "disk"}, {"tracks", 80}}));
    EXPECT_EQ(saved["targets"][1]["guard"], "G");

    project.dungeon.setStart({});
    EXPECT_FALSE(projectFrom(projectBytes(project)).dungeon.chosenStart());
}

TEST(Project, ATargetFollowsItsFloorOrLosesItsFile)
{
    Project project{Dungeon({3, 3}, 3), {{.path = "/b2.bin", .onlyFloor = 1}}};
    project.follow(moveFloor(project.dungeon, 1, 2));
    EXPECT_EQ(project.targets[0].onlyFloor, 2);
    project.follow(removeFloor(project.dungeon, 2));
    EXPECT_EQ(project.targets[0], Target());
}

TEST(Project, NeverGrowsOrIsSavedPastWhatCanBeOpened)
{
    Dungeon dungeon({256, 129});
    for (int index = 0; index < dungeon.cellCount(); ++index)
        dungeon.setEvent(dungeon.positionOf(index), {.number = 1});
    EXPECT_THAT(refusalOf([&] { duplicateFloor(dungeon, 0); }), Mentions("65535"));
    EXPECT_THAT(refusalOf([&] { insertFloors(dungeon, 0, dungeon); }), Mentions("65535"));

    Dungeon wordy;
    wordy.setEvent({}, {.note = QString(4'000'000, ',')});
    EXPECT_THAT(refusalOf([&] { projectBytes({wordy}); }), Mentions("could not be opened again"));
}

TEST(Project, AnUnknownMemberOfVersion1NeverDisplacesOneOfVersion2)
{
    const Project project =
        projectFrom(R"({"format": "meikyu", "version": 1, "width": 1, "height": 1,
        "floors": [{"rows": [". 0"]}], "export": {"address": "D000"}, "targets": ["goblin"]})");
    EXPECT_EQ(projectFrom(projectBytes(project)).targets, project.targets);
    EXPECT_TRUE(projectBytes(project).contains("goblin"));
}

} // namespace
} // namespace meikyu
