#include "ui/document/Clipboard.h"

#include "core/formats/Read.h"
#include "core/formats/rows/Text.h"
#include "ui/document/ClipBytes.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace meikyu {
namespace {

constexpr QLatin1StringView mimeType("application/x-meikyu-clip-2");

std::optional<Clip> clipInText(const QString& text)
{
    if (!text.trimmed().startsWith("; MEIKYU"))
        return std::nullopt;
    const Dungeon dungeon =
        readDungeon({.bytes = text.toUtf8(), .options = {.format = "text"}}).project.dungeon;
    return dungeon.floorCount() == 1 ? std::optional(copyOf(dungeon, 0, Area(dungeon.rect())))
                                     : std::nullopt;
}

} // namespace

void copyToClipboard(const Clip& clip)
{
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(writeText({Dungeon(QList<Floor>{clip.toFloor()})}).bytes));
    data->setData(mimeType, serialised(clip));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Clip> clipOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return std::nullopt;
    return data->hasFormat(mimeType) ? deserialised(data->data(mimeType))
                                     : clipInText(data->text());
}

} // namespace meikyu
