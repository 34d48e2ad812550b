#include "core/formats/WebPage.h"

#include "core/formats/Files.h"
#include "core/game/Engine.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/machine/OwnFont.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <numeric>

namespace meikyu {
namespace {

/// What page.js knows as a Game.
QString gameJson(const QByteArray& block, const QByteArray& tape)
{
    constexpr int bestCompression = 9;
    /// Qt puts the length before zlib's own bytes.
    constexpr int lengthBytes = 4;
    const QByteArrayList parts{readFile(":/web/machine.wasm"),
                               QByteArrayView(pc8001::ownFont()).toByteArray(), block, tape};
    QJsonArray lengths;
    for (const QByteArray& part : parts)
        lengths << part.size();
    QByteArray codes(256, 0);
    std::ranges::iota(codes, 0);
    const QJsonObject game{
        {"id", QString(QCryptographicHash::hash(parts.join(), QCryptographicHash::Sha1).toHex())},
        {"parts", QString(qCompress(parts.join(), bestCompression).mid(lengthBytes).toBase64())},
        {"lengths", lengths},
        {"origin", engine::build().origin},
        {"mode", engine::build().mode},
        {"characters", pc8001::fromMachineText(codes)}};
    return QString(QJsonDocument(game).toJson(QJsonDocument::Compact)).replace('<', "\\u003C");
}

} // namespace

QByteArray webPageOf(const QByteArray& block, const QByteArray& tape, const Story& story)
{
    const QMap<QString, QString> fields{
        {"language", story.inItsLanguage("en", "ja")},
        {"title", (story.title.isEmpty() ? "Meikyu" : story.title.simplified()).toHtmlEscaped()},
        {"command", engine::startCommand()},
        {"style", readFile(":/web/page.css")},
        {"script", readFile(":/web/page.js")},
        {"game", gameJson(block, tape)}};
    // The pieces between the braces are the fields' names. What is filled in is not searched again.
    QStringList pieces =
        QString(readFile(":/web/page.html")).split(QRegularExpression(R"(\{\{|\}\})"));
    for (qsizetype index = 1; index < pieces.size(); index += 2)
        pieces[index] = fields[pieces[index]];
    return pieces.join(QString()).toUtf8();
}

} // namespace meikyu
