#include "core/game/GameBlock.h"

#include "core/base/Error.h"
#include "core/game/FloorTables.h"
#include "core/game/StoryTables.h"
#include "core/pc8001/screen/DrawRoutine.h"
#include "core/z80/pack/Packer.h"

namespace meikyu {
namespace {

using namespace engine;

/// The monitor of every model has its stack above this while it loads.
constexpr int lastLoadable = 0xE3FF;

/// Far more than could fit however well it were encoded.
constexpr int mostTextToEncode = 64 * 1024;

static_assert(int(PassRule::Open) == PassOpen && int(PassRule::Stop) == PassStop);
static_assert(int(WallView::Wall) == 1 && int(WallView::Door) * SeenWall == SeenDoor);

Byte crossingByte(Crossing crossing)
{
    return Byte(int(crossing.rule) + int(crossing.view) * SeenWall);
}

KindData dataOf(const KindInfo& info, const PlaySettings& play)
{
    const int traits = int(info.open) * IsOpen + int(isPlainFloor(info.kind)) * IsPlainFloor
                     + int(isWarp(info.kind)) * IsWarp + int(isChest(info.kind)) * IsChest
                     + int(info.climb < 0) * LeadsUp + int(info.climb > 0) * LeadsDown;
    return {crossingByte(info.southOrEast), crossingByte(info.northOrWest), Byte(traits),
            Byte(play.chanceOn(info.kind))};
}

/// Changes with whatever gives a password its meaning, so that another game's is refused.
int passwordSeedOf(const Plot& plot, const QList<Spot>& plainChests)
{
    QString shape = plot.story().title + dimensionsLabel(plot.dungeon());
    for (const Item& item : plot.story().items)
        shape += '\n' + item.id;
    for (const Plot::Flag& flag : plot.flags())
        shape += QString("\n%1 %2").arg(flag.name, placeLabel(flag.spot.position()));
    for (const Spot chest : plainChests)
        shape += '\n' + placeLabel(chest.position());
    // It starts the password's CRC, which has that many.
    constexpr int fifteenBits = 0x7FFF;
    return qChecksum(shape.toUtf8()) & fifteenBits;
}

/// All of the game's header that points at no data. The work space lies just beneath the engine's
/// variables, which is beyond where a block can load: the map, the sight, and what has been seen.
Game headerOf(const Plot& plot)
{
    const Dungeon& dungeon = plot.dungeon();
    const DungeonOptions options = dungeon.options();
    const int floorLength = dungeon.cellsPerFloor() * (options.thinWalls ? 2 : 1);
    const int seenPerFloor = (dungeon.cellsPerFloor() + 7) / 8;
    const int seen = build().variables - seenPerFloor * dungeon.floorCount();
    const int map = seen - 2 * floorLength;
    if (map < build().origin + build().code.size() + pc8001::drawLength)
        throw Error(
            Tr::tr(
                "A dungeon of %1 leaves no room for a game in the PC-8001's memory. Use smaller floors, or fewer.")
                .arg(dimensionsLabel(dungeon)));

    const Position start = dungeon.start();
    Game game{.map = map,
              .sight = map + floorLength,

              .width = dungeon.width(),
              .cellCount = dungeon.cellsPerFloor(),
              .floorLength = floorLength,
              .seenPerFloor = seenPerFloor,
              .lastX = Byte(dungeon.width() - 1),
              .lastY = Byte(dungeon.height() - 1),
              .floorCount = Byte(dungeon.floorCount()),
              .wraps = options.wraps,
              .hasEdges = options.thinWalls,
              .hasDarkMarks = plot.story().darkMarks,
              .outsideKind = Byte(Kind::Wall),
              .unseenCell = Cell(Kind::Wall, Colour::Black).byte(),
              .isWatched = 1,
              .start = {Byte(start.x), Byte(start.y), Byte(start.floor), Byte(start.facing)}};
    for (const KindInfo& info : kindTable)
        game.kinds[int(info.kind)] = dataOf(info, dungeon.play());
    return game;
}

QString adviceOn(Use use)
{
    switch (use) {
    case Use::Floors: return Tr::tr("Most would be saved by fewer or plainer floors.");
    case Use::Scripts: return Tr::tr("Most would be saved by fewer events.");
    case Use::Text: return Tr::tr("Most would be saved by shorter texts.");
    case Use::Pictures:
        return Tr::tr("Most would be saved by smaller pictures, or by monsters that share one.");
    default: return Tr::tr("Most would be saved by fewer items and monsters.");
    }
}

} // namespace

QString nameOf(Use use)
{
    return QStringList{Tr::tr("Engine"), Tr::tr("3D view"),  Tr::tr("Floors"), Tr::tr("Scripts"),
                       Tr::tr("Texts"),  Tr::tr("Pictures"), Tr::tr("Tables")}
        .at(int(use));
}

QString GameBlock::usageText() const
{
    QStringList parts;
    for (int use = 0; use < useCount; ++use)
        parts << nameOf(Use(use)) + ' ' + QString::number(usage[use]);
    return parts.join(", ");
}

QString GameBlock::misfit() const
{
    const auto largest = std::max_element(usage.begin() + int(Use::Floors), usage.end());
    return Tr::tr("The game takes %1 bytes, which is %2 more than the PC-8001 has room for (%3).")
               .arg(bytes.size())
               .arg(bytes.size() - room)
               .arg(usageText())
         + ' ' + adviceOn(Use(largest - usage.begin()));
}

void GameBlock::checkPlayable() const
{
    if (!faults.listed().isEmpty())
        throw Error(faults.listed().first().where() + ": " + faults.listed().first().detail);
    if (!fits())
        throw Error(misfit());
}

QList<std::pair<QString, int>> GameBlock::addresses() const
{
    return {{"first", build().origin},
            {"last", build().origin + int(bytes.size()) - 1},
            {"start", build().origin},
            {"party", build().party},
            {"mode", build().mode}};
}

void checkRoomForAGame(const Dungeon& dungeon)
{
    headerOf(Plot(dungeon));
}

GameBlock gameBlockOf(const Dungeon& dungeon, const Progress& progress)
{
    const Build& engine = build();
    const Plot plot(dungeon);
    Game game = headerOf(plot);
    const int header = engine.origin + int(engine.code.size());
    const auto gather = [&](const PairCode& code) {
        DataPool data(header + int(sizeof game), code);
        game.pairs = data.add(Use::Text, code.table());
        game.firstPair = Byte(code.firstCode());
        addStory(data, plot.story(), game);
        const QList<Spot> plainChests = addFloors(data, plot, game, progress);
        game.passwordSeed = passwordSeedOf(plot, plainChests);
        return data;
    };
    // The first time only finds the texts, so that a code can be fitted to them.
    DataPool pool = gather({});
    if (pool.usage()[int(Use::Text)] <= mostTextToEncode)
        pool = gather(PairCode(pool.texts()));

    const pc8001::Placement placement{.address = game.sight, .packed = true};
    QByteArrayList floors;
    for (int floor = 0; floor < dungeon.floorCount(); ++floor)
        floors << placement.planesOf(dungeon, floor);
    game.unpack = pool.end();
    const QByteArray unpacker = z80::unpackerAt(z80::packFloors(floors, dungeon.size(), progress),
                                                game.unpack, game.map, engine.party, engine.listen);
    game.draw = pool.end() + unpacker.size();
    const QByteArray draw =
        pc8001::drawRoutineAt(game.draw, dungeon, placement, engine.party, engine.listen);

    GameBlock block{engine.code + bytesOf(game) + pool.bytes() + unpacker + draw, pool.usage(),
                    std::min<int>(lastLoadable + 1, game.map) - engine.origin, pool.faults()};
    block.usage[int(Use::Engine)] = int(engine.code.size());
    block.usage[int(Use::View)] = int(draw.size());
    block.usage[int(Use::Floors)] = int(unpacker.size());
    block.usage[int(Use::Tables)] += int(sizeof game);
    return block;
}

} // namespace meikyu
