#include "tests/support/StarterRun.h"

#include "core/model/Image.h"
#include "core/pc8001/Block.h"
#include "tests/support/PcBasic.h"

#include <QRegularExpression>

namespace meikyu {

QString runGame(QString listing, const Dungeon& dungeon, const Target& target,
                const QByteArray& keys)
{
    listing.replace(QRegularExpression(R"(DEFUSR\d=&H\w+)"), "ZZ=0")
        .replace(QRegularExpression(R"(\w+=USR0\(0\))"), R"(PRINT "<";X;Y;">")")
        .replace(QRegularExpression(R"((\w+\$)=INKEY\$)"), R"(READ \1)");
    // PC-BASIC has no Z80. For a packed map, each floor is copied in from above the buffer instead.
    listing.replace(QRegularExpression(R"(\w+=USR1\(0\))"),
                    target.packed ? "FOR J=0 TO W*H-1:POKE MA+J,PEEK(MA+(F+1)*W*H+J):NEXT"
                                  : "ZZ=0");
    int line = 60000;
    for (const char key : keys + 'Q')
        listing += QString("%1 DATA %2\r\n").arg(line++).arg(key);

    const QByteArray memory =
        QByteArray(pc8001::partyOffset + (target.packed ? dungeon.cellsPerFloor() : 0), 0)
        + imageOf(dungeon, target.layout);
    return runInPcBasic(listing.toLatin1(), target.address - pc8001::partyOffset, memory,
                        R"(PRINT "AT";X;Y;F;D)")
        .printed.simplified();
}

QString withLines(const QString& listing, const QString& lines)
{
    QMap<int, QString> merged;
    for (const QString& line : (listing + '\n' + lines).split('\n', Qt::SkipEmptyParts))
        merged[line.section(' ', 0, 0).toInt()] = line.trimmed();
    return merged.values().join("\r\n") + "\r\n";
}

} // namespace meikyu
