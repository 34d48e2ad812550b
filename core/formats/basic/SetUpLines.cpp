#include "core/formats/basic/SetUpLines.h"

#include "core/base/Hex.h"
#include "core/model/EventTable.h"
#include "core/pc8001/Block.h"
#include "core/pc8001/basic/Clear.h"

#include <QHash>
#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace pc8001;

constexpr int lineStep = 10;
constexpr int lastLine = 90;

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
QStringList setUpLines(const Export& job, const Load& load, int strings)
{
    const Dungeon& dungeon = job.dungeon;
    const Placement placement = job.target.placement();
    const int events = exportedEventCount(dungeon) > 0
                         ? placement.addressOf(dungeon, eventTableOffset(dungeon))
                         : 0;
    const Position start = dungeon.start();
    const auto rules = [&](Direction heading) {
        return QString(placement.layout.tableByCode(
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
            .arg(placement.floorStep(dungeon))
            .arg(placement.edgeStep(dungeon))
            .arg(basicHex(events)),
        QString("X=%1:Y=%2:F=%3:D=%4")
            .arg(start.x)
            .arg(start.y)
            .arg(start.floor)
            .arg(int(start.facing)),
        QString("CH(1)=%1:CH(2)=%2:CH(3)=%3").arg(chances[0]).arg(chances[1]).arg(chances[2]),
        QString(R"(T$="%1":PS=%2)")
            .arg(kindDigits(placement.layout))
            .arg(placement.layout.encode(Cell())),
        QString(R"(R$="%1%2")").arg(rules(Direction::North), rules(Direction::South)),
        QString::fromLatin1(setUpEnd),
    };
}

/// What Meikyu's lines assign to each variable. The author's lines among them are passed over.
QHash<QString, QString> assignmentsIn(const Program& program)
{
    QHash<QString, QString> values;
    for (const BasicLine& line : program) {
        if (line.number <= setUpMarkLine || line.number > lastLine || line.number % lineStep != 0)
            continue;
        for (const QString& statement : QString::fromLatin1(line.text).split(':'))
            values[statement.section('=', 0, 0)] = statement.section('=', 1);
    }
    return values;
}

} // namespace

bool isSetUpMark(const BasicLine& line)
{
    return line.text.toUpper().startsWith(setUpMark);
}

bool hasSetUpLines(const Program& program)
{
    return std::ranges::any_of(program, isSetUpMark);
}

Program withSetUpLines(Program program, const Export& job, const Load& load)
{
    const auto put = [&](int number, const QByteArray& text) {
        program.removeIf([&](const BasicLine& line) { return line.number == number; });
        program.insert(std::ranges::lower_bound(program, number, {}, &BasicLine::number),
                       {number, text});
    };
    int number = setUpMarkLine;
    for (const QString& text : setUpLines(job, load, stringSpaceOf(program)))
        put(number += lineStep, text.toLatin1());
    put(setUpMarkLine, setUpMark.toByteArray());
    return program;
}

std::optional<GameMap> mapOfGame(const Program& program)
{
    static const QRegularExpression quotedDigits(R"(^"[0-9A-F]{16}"$)");
    const QHash<QString, QString> values = assignmentsIn(program);
    if (!hasSetUpLines(program) || !values.contains("MA") || !values["T$"].contains(quotedDigits))
        return std::nullopt;
    const auto number = [&](const char* name) {
        return QString(values[name]).replace("&H", "0x").toInt(nullptr, 0);
    };
    const auto chance = [&](const char* name) { return std::clamp(number(name), 0, 100); };
    const DungeonOptions options{
        .thinWalls = number("ED") != 0, .wraps = number("WR") != 0, .events = number("EV") != 0};
    return GameMap{
        .address = number("MA"),
        .shape = {{number("W"), number("H")}, layoutWith(values["T$"].mid(1, kindCount)), options},
        .packed = number("FS") == 0,
        .start = {number("X"), number("Y"), number("F"), clockwise(Direction::North, number("D"))},
        .chances = {chance("CH(1)"), chance("CH(2)"), chance("CH(3)")}};
}

} // namespace meikyu
