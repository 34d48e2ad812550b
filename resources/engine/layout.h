// The data that Meikyu gives the engine, and the state that it may read back. The engine includes
// this as C and Meikyu as C++, each having first defined Byte, a two-byte Word, and POINTER.
#pragma once

enum {
    MostItems = 200,
    MostHeroes = 4,
    MostFlags = 1024,
    MostHeld = 9,
    MostGold = 30000,
    MostHp = 10000,
    TopLevel = 50,
    HpPerLevel = 4,
    LevelsPerAttack = 1,
    LevelsPerDefence = 2,
};

// How much room the screen has for each sort of text.
enum {
    MessageWidth = 48,
    MessageRows = 6,
    HintWidth = 78,
    WindowTextWidth = 48,
    TitleRows = 4,
    NameWidth = 24,
    HeroNameWidth = 10,
    MarginWidth = 7,
    NumberWidth = 5,
    BagPageLength = 9,
};

// The column and row at which the message box's text begins.
enum { MessageLeft = 2, MessageTop = 17 };

// A key's contacts go on chattering for about this long after it is let go.
enum { BounceMilliseconds = 3 };

// Texts end in 0. These stand for something that the engine fills in. Others may stand for a pair
// of codes: see Game's `pairs`.
enum { TextName = 1, TextNumber = 2 };

// What the game is waiting for.
enum {
    ModeBusy,
    ModeMove,
    ModeText,
    ModeAsk,
    ModeFight,
    ModeWon,
    ModeFallen,
    ModeBag,
    ModeMap,
    ModePasswordShown,
    ModePasswordAsked,
};

// The keys for walking. The digits are laid out as on the PC-8001's keypad.
enum {
    KeyForward = '8',
    KeyBack = '2',
    KeyLeft = '4',
    KeyRight = '6',
    KeyAct = '5',
    KeyClimb = 'C',
    KeyMap = 'M',
    KeyBag = 'B',
    KeyPassword = 'P',
};
// The keys in a fight.
enum { KeyAttack = '1', KeyItem = '2', KeyRun = '3' };

// The engine's own words.
enum {
    WordHintMove,
    WordHintText,
    WordHintAsk,
    WordHintFight,
    WordHintWon,
    WordHintFallen,
    WordHintBag,
    WordHintMap,
    WordHintPasswordShown,
    WordHintPasswordAsked,
    WordHintTitle,
    WordCompass,
    WordLevel,
    WordGold,
    WordNext,
    WordBlocked,
    WordDoorShut,
    WordNothingHere,
    WordNoWayOut,
    WordDark,
    WordWarped,
    WordGot,
    WordGotSeveral,
    WordBagFull,
    WordGotGold,
    WordLostGold,
    WordAllHurt,
    WordAllHealed,
    WordBagEmpty,
    WordNoUse,
    WordAppears,
    WordHits,
    WordMisses,
    WordTakes,
    WordDodges,
    WordFalls,
    WordDefeated,
    WordExperience,
    WordLevelUp,
    WordFled,
    WordCannotFlee,
    WordNoTime,
    WordAllFallen,
    WordTheEnd,
    WordPassword,
    WordWrongPassword,
    WordCount,
};

// A script is a run of these, each followed by its operands. Those that test end in the address at
// which to go on if the test fails. Flags, amounts and addresses are words; the rest are bytes.
enum {
    OpDone,
    OpJump,       // address
    OpSay,        // text
    OpAsk,        // text, width, count, and for each choice a label and an address
    OpIfHas,      // item, count, address
    OpIfFlag,     // flag, address
    OpUnlessFlag, // flag, address
    OpIfHeading,  // direction, address
    OpPay,        // amount, address
    OpGive,       // item, count
    OpTake,       // item, count
    OpSet,        // flag
    OpClear,      // flag
    OpGainGold,   // amount
    OpLoseGold,   // amount
    OpHurt,       // amount
    OpHeal,       // amount
    OpTurn,       // quarter turns to the right
    OpFace,       // direction
    OpSpin,
    OpGo,    // x, y, floor
    OpFight, // monster, what the party can do
    OpStop,
    OpEnd, // text
};

// What the party can do in a fight, beside attacking.
enum { CanUseItems = 1, CanFlee = 2 };

// When a trigger's script runs.
enum { RoleEnter, RoleTouch, RoleTouchNorth, RoleTouchWest, RoleWarp, RoleChest, RoleCount = 8 };

struct Trigger {
    Word key; // The cell's index in its floor times RoleCount, plus the role.
    POINTER(const Byte) script;
};

// A byte of the floor, or half of one, which depends on a flag.
struct Change {
    POINTER(Byte) byte;
    Word flag;
    Byte keptBits;
    Byte whileClear;
    Byte whileSet;
};

// A chest that is no longer shown once its flag is set.
struct Chest {
    Word cell;
    Word flag;
};

struct FloorData {
    POINTER(const char) name;
    POINTER(const struct Trigger) triggers; // In the order of their keys.
    Word triggerCount;
    POINTER(const struct Change) changes;
    Word changeCount;
    POINTER(const struct Chest) chests;
    Word chestCount;
    POINTER(const Byte) monsters;
    Byte monsterCount;
    POINTER(Byte) seen; // A bit for each cell. The floors' follow one another.
};

enum { EffectNone, EffectHeals, EffectAttack, EffectDefence, EffectLight };

struct ItemData {
    POINTER(const char) name;
    Byte effect;
    Word power;
};

struct Fighter {
    POINTER(const char) name;
    Word hp;
    Word attack;
    Word defence;
};

// Each row's characters follow this. If only half of them are kept, the rest are their mirror
// image.
struct PictureHead {
    Byte width;
    Byte height;
    Byte keptWidth;
};

struct MonsterData {
    struct Fighter fighter;
    Word gold;
    Word experience;
    POINTER(const struct PictureHead) picture;
    Byte colour;
};

// A crossing is one of the first three, plus what is seen.
enum { PassGo, PassOpen, PassStop, PassBits = 3, SeenWall = 4, SeenDoor = 8, SeenBits = 12 };
enum { IsOpen = 1, IsPlainFloor = 2, IsWarp = 4, IsChest = 8, LeadsUp = 16, LeadsDown = 32 };

struct KindData {
    Byte southOrEast;
    Byte northOrWest;
    Byte traits;
    Byte monsterChance; // Percent.
};

struct Party {
    Byte x;
    Byte y;
    Byte floor;
    Byte facing;
};

// This follows the engine's code.
struct Game {
    Word draw; // The addresses of two routines.
    Word unpack;
    POINTER(Byte) map;   // The floor as the rules have it: its cells, and then any edges.
    POINTER(Byte) sight; // The same as the party sees it, for `draw`.

    Word width;
    Word cellCount;
    Word floorLength;
    Word seenPerFloor;
    Byte lastX;
    Byte lastY;
    Byte floorCount;
    Byte wraps;
    Byte hasEdges;
    Byte hasDarkMarks;
    Byte outsideKind;
    Byte unseenCell; // What `sight` has for a dark cell.
    Byte isWatched; // A tool clears this to play at full speed, with no picture, colours or pauses.
    struct Party start;
    Word passwordSeed;
    Word flagCount;
    Byte itemCount;
    Byte heroCount;
    Byte compass[4];
    Byte firstPair;
    POINTER(const Byte)
    pairs; // Two for each code from firstPair: its pair, or zeros if it has none.
    POINTER(const char) title;
    POINTER(const char) intro;
    POINTER(const struct ItemData) items;
    POINTER(const struct Fighter) heroes;
    POINTER(const struct MonsterData) monsters;
    POINTER(const struct FloorData) floors;
    struct KindData kinds[16];
    POINTER(const char) words[WordCount];
};

// How far the player has come.
struct State {
    Byte level;
    Word experience; // Towards the next level.
    Word gold;
    Word hp[MostHeroes];
    Byte bag[MostItems];
    Byte flags[MostFlags / 8];
    Byte wasChanged; // A tool sets this once it has written any of the rest.
};
