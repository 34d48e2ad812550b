#include "tests/support/PcBasic.h"

#include "core/pc8001/basic/Lexer.h"
#include "tests/support/Scratch.h"

#include <QFile>
#include <QRegularExpression>

namespace meikyu {
namespace {

/// The machine's own division of the line, with spaces around each word.
QString spaced(const QByteArray& text)
{
    QByteArray result;
    for (const pc8001::Lexeme& lexeme : pc8001::lex(text)) {
        const bool isWord = lexeme.keyword != nullptr && lexeme.text.size() > 1;
        result += isWord ? ' ' + lexeme.text.toByteArray() + ' ' : lexeme.text.toByteArray();
    }
    return QString::fromLatin1(result);
}

QByteArray adapted(const QByteArray& line)
{
    const qsizetype split = line.indexOf(' ');
    QString text = spaced(line.mid(split + 1));
    if (!text.trimmed().startsWith("DATA") && !text.trimmed().startsWith("REM")) {
        text.replace(QRegularExpression(R"( (CLEAR|WIDTH|CONSOLE|COLOR|LOCATE) [^:]*)"), "ZZ=0");
        text.replace(QRegularExpression(R"( POKE ([^,]*),)"), R"(ZM%(ZO!+(\1))=)");
        text.replace(QRegularExpression(R"( PEEK *(\((?:[^()]|(?1))*\)))"), R"(ZM%(ZO!+\1))");
        text.replace(" END ", " GOTO 65528 ");
    }
    return line.left(split + 1) + text.toLatin1() + "\r\n";
}

} // namespace

BasicRun runInPcBasic(const QByteArray& listing, int address, const QByteArray& memory,
                      const QByteArray& atEnd)
{
    const QByteArray eachByte = "FOR ZI%=0 TO " + QByteArray::number(memory.size() - 1) + ':';
    QByteArray program = "0 DIM ZM%(" + QByteArray::number(memory.size() - 1)
                       + "):ZO!=" + QByteArray::number(0x10000 - address)
                       + R"(:OPEN "I",1,"IN.TXT":)" + eachByte + "INPUT#1,ZM%(ZI%):NEXT:CLOSE\r\n";
    for (const QByteArray& line : listing.split('\n')) {
        if (!line.trimmed().isEmpty())
            program += adapted(line.trimmed());
    }
    program += "65528 " + (atEnd.isEmpty() ? "REM" : atEnd) + "\r\n";
    program += R"(65529 OPEN "O",1,"OUT.TXT":)" + eachByte + "PRINT#1,ZM%(ZI%):NEXT:CLOSE\r\n";

    QByteArray numbers;
    for (const char byte : memory)
        numbers += QByteArray::number(quint8(byte)) + "\r\n";
    const Scratch scratch;
    scratch.write("IN.TXT", numbers);
    scratch.write("T.BAS", program);
    const Ran ran =
        scratch.run("pcbasic", {"T.BAS", "-n", "-q", "--mount=C:.", "--current-device=C"});

    BasicRun run{ran.out.trimmed(), {}};
    if (QFile::exists(scratch.path("OUT.TXT"))) {
        for (const QByteArray& number :
             scratch.read("OUT.TXT").replace('\x1A', "").simplified().split(' '))
            run.memory += char(number.toInt());
    }
    return run;
}

} // namespace meikyu
