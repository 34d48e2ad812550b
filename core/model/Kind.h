#pragma once

#include "core/model/Position.h"
#include "core/model/Tr.h"

namespace meikyu {

/// What a cell is. The values are the standard layout's codes.
enum class Kind : std::uint8_t {
    Passage,
    MonstersRare,
    MonstersCommon,
    MonstersFrequent,
    Warp,
    Chest,
    LadderUp,
    LadderDown,
    FalseWall,
    OneWayWallSE,
    SwingDoor,
    OneWayDoorSE,
    Wall,
    OneWayWallNW,
    ClosedDoor,
    OneWayDoorNW,
};
inline constexpr int kindCount = 16;

/// What is seen when looking at a face.
enum class WallView : std::uint8_t { Nothing, Wall, Door };

/// What happens when stepping through a face, from the freest to the strictest.
enum class PassRule : std::uint8_t { Go, Open, Stop };

/// How a kind looks and behaves when met with one heading.
struct Crossing {
    WallView view;
    PassRule rule;
    bool operator==(const Crossing&) const = default;
};

struct KindInfo {
    Kind kind;
    const char* id;   ///< Names the kind in project files, constants and icons.
    const char* name; ///< Untranslated.
    char symbol;
    char16_t japaneseSymbol;
    Crossing southOrEast;
    Crossing northOrWest;
};

namespace crossing {
inline constexpr Crossing clear{WallView::Nothing, PassRule::Go};
inline constexpr Crossing secret{WallView::Wall, PassRule::Go};
inline constexpr Crossing solid{WallView::Wall, PassRule::Stop};
inline constexpr Crossing swing{WallView::Door, PassRule::Go};
inline constexpr Crossing shut{WallView::Door, PassRule::Open};
} // namespace crossing

/// The one description of the kinds, in code order. Everything else is derived from it.
inline constexpr std::array<KindInfo, kindCount> kindTable = [] {
    using namespace crossing;
    using enum Kind;
    // clang-format off
    return std::array<KindInfo, kindCount>{{
        {Passage,          "passage",           QT_TRANSLATE_NOOP("Meikyu", "Passage"),                     ' ', u'　', clear,  clear},
        {MonstersRare,     "monsters-rare",     QT_TRANSLATE_NOOP("Meikyu", "Monsters, rare"),              'o', u'低', clear,  clear},
        {MonstersCommon,   "monsters-common",   QT_TRANSLATE_NOOP("Meikyu", "Monsters, common"),            'O', u'中', clear,  clear},
        {MonstersFrequent, "monsters-frequent", QT_TRANSLATE_NOOP("Meikyu", "Monsters, frequent"),          '@', u'高', clear,  clear},
        {Warp,             "warp",              QT_TRANSLATE_NOOP("Meikyu", "Warp"),                        'P', u'転', clear,  clear},
        {Chest,            "chest",             QT_TRANSLATE_NOOP("Meikyu", "Chest"),                       'T', u'宝', clear,  clear},
        {LadderUp,         "ladder-up",         QT_TRANSLATE_NOOP("Meikyu", "Ladder up"),                   'U', u'上', clear,  clear},
        {LadderDown,       "ladder-down",       QT_TRANSLATE_NOOP("Meikyu", "Ladder down"),                 'D', u'下', clear,  clear},
        {FalseWall,        "false-wall",        QT_TRANSLATE_NOOP("Meikyu", "False wall"),                  'L', u'□', secret, secret},
        {OneWayWallSE,     "one-way-wall-se",   QT_TRANSLATE_NOOP("Meikyu", "One-way wall, south or east"), '>', u'＞', clear,  solid},
        {SwingDoor,        "swing-door",        QT_TRANSLATE_NOOP("Meikyu", "Swing door"),                  '+', u'戸', swing,  swing},
        {OneWayDoorSE,     "one-way-door-se",   QT_TRANSLATE_NOOP("Meikyu", "One-way door, south or east"), ')', u'）', swing,  solid},
        {Wall,             "wall",              QT_TRANSLATE_NOOP("Meikyu", "Wall"),                        'W', u'■', solid,  solid},
        {OneWayWallNW,     "one-way-wall-nw",   QT_TRANSLATE_NOOP("Meikyu", "One-way wall, north or west"), '<', u'＜', solid,  clear},
        {ClosedDoor,       "closed-door",       QT_TRANSLATE_NOOP("Meikyu", "Closed door"),                 '=', u'扉', shut,   shut},
        {OneWayDoorNW,     "one-way-door-nw",   QT_TRANSLATE_NOOP("Meikyu", "One-way door, north or west"), '(', u'（', solid,  swing},
    }};
    // clang-format on
}();

constexpr const KindInfo& infoOf(Kind kind)
{
    return kindTable[int(kind)];
}

inline QString kindName(Kind kind)
{
    return Tr::tr(infoOf(kind).name);
}

constexpr Crossing crossingOf(Kind kind, Direction heading)
{
    const bool southOrEast = heading == Direction::South || heading == Direction::East;
    return southOrEast ? infoOf(kind).southOrEast : infoOf(kind).northOrWest;
}

/// Open cells have a floor colour; all other kinds have a wall colour.
constexpr bool isOpen(Kind kind)
{
    return kind < Kind::FalseWall;
}

/// Passages and monster zones: the cells that a random warp can land on.
constexpr bool isPlainFloor(Kind kind)
{
    return kind < Kind::Warp;
}

/// The monster zone with a rate from 0 (rare) to 2 (frequent).
constexpr Kind monsterKind(int rate)
{
    return Kind(int(Kind::MonstersRare) + rate);
}

constexpr bool isLadder(Kind kind)
{
    return kind == Kind::LadderUp || kind == Kind::LadderDown;
}

/// The ladder that should stand at the other end of `ladder`.
constexpr Kind partnerOf(Kind ladder)
{
    return ladder == Kind::LadderUp ? Kind::LadderDown : Kind::LadderUp;
}

constexpr bool isOneWay(Kind kind)
{
    return infoOf(kind).southOrEast != infoOf(kind).northOrWest;
}

constexpr bool isDoor(Kind kind)
{
    return infoOf(kind).southOrEast.view == WallView::Door
        || infoOf(kind).northOrWest.view == WallView::Door;
}

/// The kind that behaves like `kind` met from the other side: itself, unless it is one-way.
constexpr Kind reversed(Kind kind)
{
    for (const KindInfo& other : kindTable) {
        if (isOneWay(kind) && other.southOrEast == infoOf(kind).northOrWest
            && other.northOrWest == infoOf(kind).southOrEast)
            return other.kind;
    }
    return kind;
}

} // namespace meikyu
