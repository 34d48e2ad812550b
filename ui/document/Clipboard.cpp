#include "ui/document/Clipboard.h"

#include "core/formats/rows/Text.h"

#include <QClipboard>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMimeData>

namespace meikyu {
namespace {

constexpr QLatin1StringView mimeType("application/x-meikyu-clip-1");
constexpr qint16 none = -1;
constexpr int pieceLength = 6;

QByteArray serialised(const Clip& clip)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream << clip.origin << clip.size << clip.hasEdges << qint32(clip.events.size());
    for (const auto& [point, event, target] : clip.events) {
        const Position place = event.target.value_or(Position{.floor = none});
        stream << point << (event.number ? qint16(*event.number) : none) << event.note
               << place.point() << qint16(place.floor) << target.has_value()
               << target.value_or(QPoint());
    }
    stream << qint32(clip.arrivals.size());
    for (const auto& [point, warp, oldTarget] : clip.arrivals)
        stream << point << warp.point() << qint16(warp.floor) << oldTarget.point()
               << qint16(oldTarget.floor);
    // The pieces go without the stream, which is too slow for a whole large floor.
    for (const auto& [point, cell, way, sides] : clip.pieces) {
        const std::array<char, pieceLength> packed{char(point.x()),
                                                   char(point.y()),
                                                   char(cell.byte()),
                                                   way ? char(*way) : char(none),
                                                   char(int(sides[0]) * 16 + int(sides[1])),
                                                   char(int(sides[2]) * 16 + int(sides[3]))};
        bytes.append(packed.data(), packed.size());
    }
    return bytes;
}

Position readPlace(QDataStream& stream)
{
    QPoint point;
    qint16 floor = none;
    stream >> point >> floor;
    return Position::at(point, floor);
}

template <typename Item>
QList<Item> readList(QDataStream& stream, Item (*readItem)(QDataStream&))
{
    qint32 count = 0;
    stream >> count;
    QList<Item> items;
    while (items.size() < count && stream.status() == QDataStream::Ok)
        items << readItem(stream);
    return items;
}

Clip::Arrival readArrival(QDataStream& stream)
{
    QPoint point;
    stream >> point;
    return {point, readPlace(stream), readPlace(stream)};
}

Clip::CarriedEvent readEvent(QDataStream& stream)
{
    Clip::CarriedEvent carried;
    qint16 number = none;

    QPoint target;
    bool carriesTarget = false;
    stream >> carried.point >> number >> carried.event.note;
    const Position place = readPlace(stream);
    stream >> carriesTarget >> target;
    if (number != none)
        carried.event.number = std::uint8_t(number);
    if (place.floor != none)
        carried.event.target = place;
    if (carriesTarget)
        carried.target = target;
    return carried;
}

Clip::Piece readPiece(QByteArrayView bytes)
{
    const auto at = [&](int index) { return std::uint8_t(bytes[index]); };
    return {{at(0), at(1)},
            Cell(at(2)),
            at(3) < allDirections.size() ? std::optional(Direction(at(3))) : std::nullopt,
            {Kind(at(4) / 16), Kind(at(4) % 16), Kind(at(5) / 16), Kind(at(5) % 16)}};
}

std::optional<Clip> deserialised(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    Clip clip;

    stream >> clip.origin >> clip.size >> clip.hasEdges;
    clip.events = readList(stream, readEvent);
    clip.arrivals = readList(stream, readArrival);
    for (qsizetype offset = stream.device()->pos(); offset + pieceLength <= bytes.size();
         offset += pieceLength)
        clip.pieces << readPiece(QByteArrayView(bytes).sliced(offset));
    return stream.status() == QDataStream::Ok && !clip.size.isEmpty() ? std::optional(clip)
                                                                      : std::nullopt;
}

std::optional<Clip> clipInText(const QString& text)
{
    if (!text.trimmed().startsWith("; MEIKYU"))
        return std::nullopt;
    const Dungeon dungeon = readText({text.toUtf8()}).dungeon;
    return dungeon.floorCount() == 1 ? std::optional(copyOf(dungeon, 0, Area(dungeon.rect())))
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
    return data->hasFormat(mimeType) ? deserialised(data->data(mimeType))
                                     : clipInText(data->text());
}

} // namespace meikyu
