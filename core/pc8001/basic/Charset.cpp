#include "core/pc8001/basic/Charset.h"

namespace meikyu::pc8001 {
namespace {

constexpr char16_t firstPrivate = 0xF700;
constexpr char16_t firstKana = 0xFF61;
constexpr int firstKanaByte = 0xA1;
constexpr int kanaCount = 63;

/// The character of each byte.
const QString& characters()
{
    static const QString table = [] {
        QString all;
        for (int byte = 0; byte < 256; ++byte)
            all += QChar(byte < 0x7F ? byte : firstPrivate + byte);
        const auto put = [&](int byte, const QString& shapes) {
            all.replace(byte, shapes.size(), shapes);
        };
        put(0x80, "▁▂▃▄▅▆▇█▏▎▍▌▋▊▉┼┴┬┤├▔─│▕┌┐└┘╭╮╰╯");
        put(0xE0, "═╞╪╡◢◣◥◤♠♥♦♣●○╱╲╳円年月日時分秒");
        for (int index = 0; index < kanaCount; ++index)
            all[firstKanaByte + index] = QChar(firstKana + index);
        return all;
    }();
    return table;
}

/// Unicode's plainest spelling, in which a full-width and a half-width form are the same, and a
/// voiced kana is the kana and a mark.
QString plainest(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KD);
}

QChar asKatakana(QChar character)
{
    const bool isHiragana = character >= u'ぁ' && character <= u'ゖ';
    return isHiragana ? QChar(character.unicode() + u'ァ' - u'ぁ') : character;
}

} // namespace

std::optional<char> machineByte(QChar character)
{
    if (character == u'¥')
        return '\\';
    // Other control characters would end or garble a line of BASIC.
    const qsizetype byte =
        character < ' ' && character != '\t' ? -1 : characters().indexOf(character);
    return byte < 0 ? std::nullopt : std::optional(char(byte));
}

QByteArray machineBytes(QChar character)
{
    if (const std::optional<char> byte = machineByte(character))
        return {1, *byte};
    // Alone, the marks of voicing are spelled with a space before them.
    if (character == u'゛' || character == u'゜')
        return machineBytes(plainest(character).back());

    static const QString plainKana = plainest(characters().mid(firstKanaByte, kanaCount));
    QByteArray bytes;
    for (const QChar part : plainest(asKatakana(character))) {
        const qsizetype kana = plainKana.indexOf(part);
        const std::optional<char> byte =
            kana < 0 ? machineByte(part) : std::optional(char(firstKanaByte + kana));
        if (!byte)
            return {};
        bytes += *byte;
    }
    return bytes;
}

QString fromMachineText(QByteArrayView bytes)
{
    QString text;
    for (const char byte : bytes)
        text += characters()[quint8(byte)];
    return text;
}

} // namespace meikyu::pc8001
