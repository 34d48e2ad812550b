#include "core/game/GameText.h"

#include "core/pc8001/basic/Charset.h"

namespace meikyu {
namespace {

bool isVoicingMark(char byte)
{
    return byte == '\xDE' || byte == '\xDF';
}

QByteArray spelled(const QString& text)
{
    QByteArray bytes;
    for (const QChar character : text) {
        const QByteArray own = gameBytes(character);
        bytes += own.isEmpty() && !character.isLowSurrogate() ? "?" : own;
    }
    return bytes;
}

/// Windows and old Macs end their lines in other ways.
QString withLineFeeds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

QByteArray gameBytes(QChar character)
{
    static const QString fancy = "‘’“”–—―−〜『』\t\n\r";
    static const QString plain = "''\"\"----~｢｣   ";
    const qsizetype index = fancy.indexOf(character);
    return pc8001::machineBytes(index < 0 ? character : plain[index]);
}

QString lackedCharacters(const QString& text)
{
    QString lacked;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QString::fromUcs4(&code, 1);
        if (gameBytes(character.front()).isEmpty() && !lacked.contains(character))
            lacked += character;
    }
    return lacked;
}

QByteArrayList wrapped(const QString& text, int width)
{
    QByteArrayList lines;
    for (const QString& paragraph : withLineFeeds(text).split('\n')) {
        const QByteArray bytes = spelled(paragraph);
        QByteArrayView rest = bytes;
        while (rest.size() > width) {
            const qsizetype space = rest.first(width + 1).lastIndexOf(' ');
            const qsizetype length = space > 0 ? space : width - int(isVoicingMark(rest[width]));
            lines << rest.first(length).toByteArray();
            for (rest = rest.sliced(length); rest.startsWith(' ');)
                rest = rest.sliced(1);
        }
        if (!rest.isEmpty() || bytes.isEmpty())
            lines << rest.toByteArray();
    }
    return lines;
}

QByteArray oneLine(const QString& text)
{
    return spelled(text);
}

} // namespace meikyu
