#include "core/import/Encoding.h"

#include "core/base/Error.h"
#include "core/pc8001/basic/Charset.h"

#include <QTextCodec>

namespace meikyu {
namespace {

bool isMachineEncoding(const QString& name)
{
    return name.compare(pc8001::machineEncoding, Qt::CaseInsensitive) == 0;
}

/// Null if there is none. QStringDecoder would do only where Qt is built with ICU, which its
/// releases for Windows and macOS are not.
QTextCodec* codecNamed(const QString& name)
{
    // Without ICU, this is how Qt is asked for Shift_JIS as Windows writes it, with such as ①.
    [[maybe_unused]] static const bool asked = qputenv("UNICODEMAP_JP", "cp932");
    return QTextCodec::codecForName(name.toLatin1());
}

} // namespace

QStringList usualEncodings()
{
    QStringList names{"Shift_JIS", pc8001::machineEncoding, "EUC-JP", "ISO-2022-JP",
                      "UTF-16LE",  "windows-1252"};
    names.removeIf([](const QString& name) {
        return !isMachineEncoding(name) && codecNamed(name) == nullptr;
    });
    return names;
}

QString decodeText(const QByteArray& bytes, const QString& encoding)
{
    if (isMachineEncoding(encoding))
        return pc8001::fromMachineText(bytes);
    const QTextCodec* codec = encoding.isEmpty()
                                ? QTextCodec::codecForUtfText(bytes, codecNamed("UTF-8"))
                                : codecNamed(encoding);
    if (codec == nullptr)
        throw Error(Tr::tr("There is no encoding \"%1\". Try one of: %2.")
                        .arg(encoding, "UTF-8, " + usualEncodings().join(", ")));
    QString text = codec->toUnicode(bytes);
    // ICU's Shift_JIS is IBM's, which takes Ctrl+Z for U+001C, and Delete for Ctrl+Z.
    if (codec->toUnicode("\x1A") == u"\x1C")
        text.replace(u'\x1A', u'\x7F').replace(u'\x1C', u'\x1A');
    return text;
}

} // namespace meikyu
