#include "core/base/Bytes.h"
#include "core/base/Error.h"
#include "core/model/Image.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"

namespace meikyu {
namespace {

/// Tiled itself converts and draws the maps.
class Tiled : public testing::Test, public Scratch {
protected:
    void runTiled(const QString& command) const
    {
        const Ran ran =
            shell("QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD "
                  + command);
        ASSERT_EQ(ran.status, 0) << qPrintable(ran.err);
    }
};

QByteArray mapWith(const QByteArray& data, const QByteArray& tileset = {})
{
    return R"(<map width="3" height="3" tilewidth="8" tileheight="8">)" + tileset
         + R"(<layer name="a" width="3" height="3">)" + data + "</layer></map>";
}

QString rowsIn(const QByteArray& tmx, const ReadOptions& options = {})
{
    return rowsOf(readFrom(tmx, {}, options).floor(0)).join('/');
}

TEST_F(Tiled, OpensAndSavesMeikyusMapWithNothingLost)
{
    Dungeon dungeon = opened(example("catacombs"));
    dungeon.editFloor(0).setName("地下 <\"&'>");
    write("map.tmx", written(dungeon, "tmx"));
    for (const QString format : {"tmx", "json"}) {
        runTiled("tiled --export-map " + format + " map.tmx again");
        const Dungeon again = readFrom(read("again"), {});
        EXPECT_EQ(again.floors(), dungeon.floors()) << qPrintable(format);
        EXPECT_EQ(again.start(), dungeon.start());
        EXPECT_EQ(again.options(), dungeon.options());
    }
}

TEST_F(Tiled, DrawsMeikyusMapWithTheTilesThatItCarries)
{
    Dungeon dungeon({1, 1});
    dungeon.setCell({}, Cell(Kind::Wall, Colour::Green));
    write("map.tmx", written(dungeon, "tmx"));
    runTiled("tmxrasterizer map.tmx map.ppm");
    // A missing tile is drawn as a red cross.
    const QByteArray pixels = read("map.ppm").right(3 * 16 * 16);
    ASSERT_FALSE(pixels.isEmpty());
    for (qsizetype red = 0; red < pixels.size(); red += 3)
        ASSERT_GT(quint8(pixels[red + 1]), quint8(pixels[red]));
}

TEST(TiledLayers, AreReadInEachEncodingWithoutTheirFlips)
{
    QByteArray tiles;
    for (const quint32 tile : {7U, 7U, 7U, 7U, 0U, 0x8000'0007U, 7U, 7U, 7U})
        tiles += littleEndian(tile, 4);
    const QByteArray zlib = qCompress(tiles).mid(4);
    for (const QByteArray& data : QByteArrayList{
             R"(<data encoding="csv">7,7,7,7,0,2147483655,7,7,7</data>)",
             R"(<data encoding="base64">)" + tiles.toBase64() + "</data>",
             R"(<data encoding="base64" compression="zlib">)" + zlib.toBase64() + "</data>"})
        EXPECT_EQ(rowsIn(mapWith(data)), "WWW/W.W/WWW") << data.constData();
    EXPECT_EQ(
        rowsIn(
            R"({"tilewidth": 8, "layers": [{"width": 3, "height": 3, "compression": "zlib", "data": ")"
            + zlib.toBase64() + "\"}]}"),
        "WWW/W.W/WWW");
}

TEST(TiledLayers, TilesThatCollideAreTheWalls)
{
    const QByteArray tmx = mapWith(
        R"(<data encoding="csv">1,1,1,1,2,1,1,1,1</data>)",
        R"(<tileset firstgid="1"><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>)");
    EXPECT_EQ(rowsIn(tmx), ".../.W./...");
}

TEST(TiledLayers, WhatCannotBeReadIsRefusedWithARemedy)
{
    const auto refusal = [](const QByteArray& tmx) { return refusalOf([&] { rowsIn(tmx); }); };
    EXPECT_THAT(refusal(mapWith(R"(<data encoding="base64" compression="zstd">AAAA</data>)")),
                Mentions("CSV or zlib"));
    EXPECT_THAT(refusal(mapWith(R"(<data encoding="csv">1,2</data>)")), Mentions("3x3 tiles"));
    EXPECT_THAT(refusal(mapWith({}).replace("<map ", "<map infinite=\"1\" ")),
                Mentions("Infinite off"));
    EXPECT_THAT(refusal(mapWith({}).chopped(4)), Mentions("cut off"));
}

} // namespace
} // namespace meikyu
