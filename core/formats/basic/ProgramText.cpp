#include "core/formats/basic/ProgramText.h"

#include "core/import/Encoding.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/basic/Lexer.h"

#include <QMap>

#include <algorithm>

namespace meikyu {
namespace {

/// Tabs and last spaces count in strings, remarks and DATA. Elsewhere they are only layout.
QByteArray withoutLayout(const QByteArray& body)
{
    QByteArray text;
    qsizetype end = 0;
    for (const pc8001::Lexeme& lexeme : pc8001::lex(body)) {
        const bool isLayout = lexeme.type != pc8001::Lexeme::Type::Literal
                           && (lexeme.text == " " || lexeme.text == "\t");
        text += isLayout ? " " : lexeme.text;
        end = isLayout ? end : text.size();
    }
    return text.left(end);
}

pc8001::BasicLine readLine(const Line& line)
{
    QStringView text = line.text;
    while (text.front().isSpace())
        text = text.sliced(1);

    const qsizetype digits = lineNumberLength(text);
    bool ok = false;
    const int number = machineText(text.first(digits), line.place).toInt(&ok);
    if (!ok || number > pc8001::maxLineNumber)
        throw line.place.unknown(text.front(),
                                 Tr::tr("This line does not begin with a line number from 0 to %1.")
                                     .arg(pc8001::maxLineNumber));
    const QByteArray body =
        withoutLayout(machineText(text.sliced(digits), {line.place.line, number}));
    return {number, body.startsWith(' ') ? body.mid(1) : body, line.place.line};
}

} // namespace

QByteArray machineText(QStringView text, TextPlace place)
{
    QByteArray bytes;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QByteArray spelled = pc8001::machineBytes(text[index]);
        if (spelled.isEmpty())
            throw place.unknown(
                text[index],
                Tr::tr(
                    "The PC-8001 has no character %1. Use letters, kana or its graphic characters.")
                    .arg(excerpt(text.mid(index, text[index].isHighSurrogate() ? 2 : 1))));
        bytes += spelled;
    }
    return bytes;
}

QByteArray textFileOf(const pc8001::Program& program)
{
    return pc8001::fromMachineText(pc8001::listingOf(program)).toUtf8();
}

pc8001::Program readProgram(const Input& input)
{
    return concerning(input.path, [&] {
        if (input.bytes.size() > longestProgramText)
            throw Error(Tr::tr("The program is far past the limit of the PC-8001's 32K."));
        const QString text = decodeText(input.bytes, input.options.encoding);
        QMap<int, pc8001::BasicLine> lines;
        for (const Line& line : linesOf(text)) {
            if (line.isBlank())
                continue;
            const pc8001::BasicLine basic = readLine(line);
            if (lines.contains(basic.number))
                throw line.place.error(
                    Tr::tr("The line number %1 is used twice.").arg(basic.number));
            lines[basic.number] = basic;
        }
        if (lines.isEmpty())
            throw Error(Tr::tr("The program has no lines."));
        return lines.values();
    });
}

} // namespace meikyu
