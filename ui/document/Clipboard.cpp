#include "ui/document/Clipboard.h"

#include "core/formats/Text.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QMimeData>

namespace meikyu {
namespace {

constexpr QLatin1StringView mimeType("application/x-meikyu-clip-1");
constexpr quint8 noWay = 0xFF;

QByteArray serialised(const Clip& clip)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream << clip.origin << clip.size;
    for (const Clip::Piece& piece : clip.pieces)
        stream << piece.point << piece.cell.byte() << (piece.way ? quint8(*piece.way) : noWay);
    return bytes;
}

Clip::Piece readPiece(QDataStream& stream)
{
    Clip::Piece piece;
    quint8 byte = 0;
    quint8 way = noWay;
    stream >> piece.point >> byte >> way;
    piece.cell = Cell(byte);
    if (way < allDirections.size())
        piece.way = Direction(way);
    return piece;
}

std::optional<Clip> clipInText(const QString& text)
{
    if (!text.trimmed().startsWith("; MEIKYU"))
        return std::nullopt;
    const Dungeon dungeon = readText({text.toUtf8()}).dungeon;
    return dungeon.floorCount() == 1 ? std::optional(copyOf(dungeon.floor(0), Area(dungeon.rect())))
                                     : std::nullopt;
}

} // namespace

void copyToClipboard(const Clip& clip)
{
    auto* data = new QMimeData;
    data->setText(QString::fromUtf8(writeText(Dungeon(QList<Floor>{clip.toFloor()}), {}).bytes));
    data->setData(mimeType, serialised(clip));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Clip> clipOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr)
        return std::nullopt;
    if (!data->hasFormat(mimeType))
        return clipInText(data->text());
    QDataStream stream(data->data(mimeType));
    Clip clip;
    stream >> clip.origin >> clip.size;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok)
        clip.pieces << readPiece(stream);
    return stream.status() == QDataStream::Ok && !clip.size.isEmpty() ? std::optional(clip)
                                                                      : std::nullopt;
}

} // namespace meikyu
