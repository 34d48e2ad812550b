#include "core/formats/basic/Starter.h"

#include "core/formats/Files.h"
#include "core/formats/basic/ProgramText.h"
#include "core/model/EventTable.h"
#include "core/model/Hex.h"
#include "core/pc8001/basic/Clear.h"

#include <QRegularExpression>

#include <algorithm>

namespace meikyu {
namespace {

using namespace pc8001;

constexpr int markLine = 10;

constexpr int lineStep = 10;
constexpr QByteArrayView mark("REM MEIKYU REWRITES LINES 10-90");

bool isMark(const BasicLine& line)
{
    return line.text.toUpper().startsWith(mark);
}

QByteArray markText(const Program& program)
{
    Program others = program;
    others.removeIf(isMark);
    return mark.toByteArray() + " #" + toHex(qChecksum(listingOf(others)), 4).toLatin1();
}

/// The kind that each code stands for, as hex digits.
QString kindDigits(const Layout& layout)
{
    return layout.tableByCode([](Kind kind) { return hexDigits[int(kind)]; });
}

/// The layout that gives these kindDigits.
Layout layoutWith(const QString& digits)
{
    for (const Layout& layout : Layout::builtIn()) {
        if (kindDigits(layout) == digits)
            return layout;
    }
    QString codes(kindCount, '?');
    for (int code = 0; code < kindCount; ++code)
        codes[hexValue(digits[code].unicode())] = hexDigits[code];
    return Layout::custom(codes, Layout::standard().symbolText());
}

/// Lines 20 to 90.
QStringList setUpLines(const Dungeon& dungeon, const Load& load, int strings)
{
    const ExportSettings& exports = dungeon.exports();
    const int area = dungeon.cellsPerFloor();
    const int edgeStep =
        dungeon.options().thinWalls ? addressOf(dungeon, dungeon.cellCount()) - load.address : 0;
    const int events =
        exportedEventCount(dungeon) > 0 ? addressOf(dungeon, eventTableOffset(dungeon)) : 0;
    const Position start = dungeon.start();
    const auto rules = [&](Direction heading) {
        return QString(exports.layout.tableByCode(
            [&](Kind kind) { return '0' + int(crossingOf(kind, heading).rule); }));
    };
    const auto& chances = dungeon.play().chances;
    return {
        QString("CLEAR %1,%2:DEFINT A-Z").arg(strings).arg(basicHex(load.first() - 1)),
        QString("MA=%1:PA=%2:DEFUSR0=%3:DEFUSR1=%4")
            .arg(basicHex(load.address), basicHex(load.address - partyOffset),
                 basicHex(load.address - drawOffset), basicHex(load.address - unpackOffset)),
        QString("W=%1:H=%2:NF=%3:WR=%4:FS=%5:ED=%6:EV=%7")
            .arg(dungeon.width())
            .arg(dungeon.height())
            .arg(dungeon.floorCount())
            .arg(int(dungeon.options().wraps))
            .arg(exports.packed ? 0 : area)
            .arg(edgeStep)
            .arg(basicHex(events)),
        QString("X=%1:Y=%2:F=%3:D=%4")
            .arg(start.x)
            .arg(start.y)
            .arg(start.floor)
            .arg(int(start.facing)),
        QString("CH(1)=%1:CH(2)=%2:CH(3)=%3").arg(chances[0]).arg(chances[1]).arg(chances[2]),
        QString(R"(T$="%1":PS=%2)")
            .arg(kindDigits(exports.layout))
            .arg(exports.layout.encode(Cell())),
        QString(R"(R$="%1%2")").arg(rules(Direction::North), rules(Direction::South)),
        "REM YOUR OWN LINES START AT 100",
    };
}

Program withSetUp(Program program, const Dungeon& dungeon, const Load& load)
{
    const auto put = [&](int number, const QByteArray& text) {
        program.removeIf([&](const BasicLine& line) { return line.number == number; });
        program.insert(std::ranges::lower_bound(program, number, {}, &BasicLine::number),
                       {number, text});
    };
    int number = markLine;
    for (const QString& text : setUpLines(dungeon, load, stringSpaceOf(program)))
        put(number += lineStep, text.toLatin1());
    put(markLine, mark.toByteArray());
    return program;
}

bool isUneditedStarter(const QByteArray& bytes)
{
    try {
        const Program program = readProgram({bytes});
        return program.first().text == markText(program);
    } catch (const Error&) {
        return bytes.isEmpty();
    }
}

} // namespace

bool isStarter(const Program& program)
{
    return std::ranges::any_of(program, isMark);
}

Program gameProgram(const std::optional<Input>& own, const Dungeon& dungeon, const Load& load)
{
    // Addresses below zero would make lines that cannot be tokenised.
    if (load.first() <= 0)
        checkFits(load);
    if (!own) {
        Program starter = withSetUp(readProgram({readFile(":/basic/starter.bas")}), dungeon, load);
        starter.first().text = markText(starter);
        return starter;
    }
    Program program = readProgram(*own);
    const auto marked = std::ranges::find_if(program, isMark);
    if (marked == program.end())
        return program;
    if (marked->number != markLine)
        throw Error(
            Tr::tr(
                "Meikyu's lines have been renumbered. Put them back at 10 to 90, and use RENUM 100,100 from now on."),
            marked->sourceLine)
            .inFile(own->path);
    return withSetUp(program, dungeon, load);
}

std::optional<GameMap> mapOfGame(const Program& program)
{
    static const QRegularExpression setUp(
        R"x(MA=&H(\w+):.*W=(\d+):H=(\d+):NF=\d+:WR=(\d):FS=(\d+):ED=(\d+):EV=&H(\w+).*T\$="([0-9A-F]{16})")x",
        QRegularExpression::DotMatchesEverythingOption);
    const auto match = setUp.match(listingOf(program.mid(0, 90)));
    if (!match.hasMatch() || !isMark(program.first()))
        return std::nullopt;
    const auto number = [&](int group, int radix = 10) {
        return match.captured(group).toInt(nullptr, radix);
    };
    const DungeonOptions options{
        .thinWalls = number(6) != 0, .wraps = number(4) != 0, .events = number(7, 16) != 0};
    return GameMap{number(1, 16),
                   {{number(2), number(3)}, layoutWith(match.captured(8)), options},
                   number(5) == 0};
}

Output writeStarter(const Dungeon& dungeon, const WriteOptions& options)
{
    if (options.existing && !isUneditedStarter(*options.existing))
        throw Error(Tr::tr(
            "This file has been edited, or is not a starter, so it is left as it is. To put it on a tape, name it as the program (--program)."));
    const Block block = blockOf(dungeon);
    const Program program = gameProgram(std::nullopt, dungeon, block.load);
    Load load = block.load;
    load.program = int(tokenise(program).size());
    checkFits(load);
    return {.bytes = listingOf(program), .addresses = block.addresses()};
}

} // namespace meikyu
