#include "ui/document/ClipBytes.h"

#include "core/formats/project/ScriptJson.h"
#include "core/formats/project/StoryJson.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>

namespace meikyu {
namespace {

constexpr qint16 none = -1;
/// A piece's bytes are its x, y, cell and way, and then its four sides at half a byte each.
constexpr int pieceLength = 6;

void writePlace(QDataStream& stream, Position place)
{
    stream << place.point() << qint16(place.floor);
}

Position readPlace(QDataStream& stream)
{
    QPoint point;
    qint16 floor = none;
    stream >> point >> floor;
    return Position::at(point, floor);
}

template <typename Item>
void writeList(QDataStream& stream, const QList<Item>& items,
               void (*writeItem)(QDataStream&, const Item&))
{
    stream << qint32(items.size());
    for (const Item& item : items)
        writeItem(stream, item);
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

void writeArrival(QDataStream& stream, const Clip::Arrival& arrival)
{
    stream << arrival.point;
    writePlace(stream, arrival.warp);
    writePlace(stream, arrival.oldTarget);
}

Clip::Arrival readArrival(QDataStream& stream)
{
    QPoint point;
    stream >> point;
    return {point, readPlace(stream), readPlace(stream)};
}

void writeStart(QDataStream& stream, const Clip::Start& start)
{
    stream << start.point << start.facing << start.old.facing;
    writePlace(stream, start.old);
}

Clip::Start readStart(QDataStream& stream)
{
    QPoint point;
    quint8 facing = 0;
    quint8 oldFacing = 0;
    stream >> point >> facing >> oldFacing;
    return {point, clockwise(Direction::North, facing),
            readPlace(stream).turnedTo(clockwise(Direction::North, oldFacing))};
}

void writeEvent(QDataStream& stream, const Clip::CarriedEvent& carried)
{
    const Event& event = carried.event;
    stream << carried.point << (event.number ? qint16(*event.number) : none) << event.note
           << event.unknown;
    writePlace(stream, event.target.value_or(Position{.floor = none}));
    stream << carried.target.has_value() << carried.target.value_or(QPoint());
}

Clip::CarriedEvent readEvent(QDataStream& stream)
{
    Clip::CarriedEvent carried;
    qint16 number = none;
    QPoint target;
    bool carriesTarget = false;
    stream >> carried.point >> number >> carried.event.note >> carried.event.unknown;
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

void writeGoal(QDataStream& stream, const ClipStory::Goal& goal)
{
    stream << goal.point;
    writePlace(stream, goal.old);
    writePlace(stream, goal.script);
}

ClipStory::Goal readGoal(QDataStream& stream)
{
    QPoint point;
    stream >> point;
    return {point, readPlace(stream), readPlace(stream)};
}

/// Scripts, items and monsters go as they do in a project file.
void writeStory(QDataStream& stream, const ClipStory& story)
{
    writeList(stream, story.goals, writeGoal);
    stream << story.wasCut << QJsonDocument(storyJson(story.named)).toJson(QJsonDocument::Compact)
           << qint32(story.events.size());
    for (const auto& [point, side, event] : story.events)
        stream << point << (side ? qint16(*side) : none) << event.unknown
               << QJsonDocument(storyEventJson(event)).toJson(QJsonDocument::Compact);
}

/// Throws an Error if it is damaged.
ClipStory readClipStory(QDataStream& stream)
{
    ClipStory story{.goals = readList(stream, readGoal)};
    QByteArray json;
    qint32 count = 0;
    stream >> story.wasCut >> json >> count;
    story.named = readStory(JsonNode::parse(json));
    const ScriptScope anywhere{story.named, {maxSide, maxSide}, maxFloors};
    while (story.events.size() < count) {
        ClipStory::CarriedEvent& carried = story.events.emplace_back();
        qint16 side = none;
        UnknownMembers unknown;
        stream >> carried.point >> side >> unknown >> json;
        carried.event = readStoryEvent(JsonNode::parse(json), anywhere);
        carried.event.unknown = unknown;
        if (side != none)
            carried.side = clockwise(Direction::North, side);
    }
    return story;
}

/// The pieces go without the stream, which is too slow for a whole large floor.
void appendPiece(QByteArray& bytes, const Clip::Piece& piece)
{
    const auto& [point, cell, way, sides] = piece;
    const std::array<char, pieceLength> packed{char(point.x()),
                                               char(point.y()),
                                               char(cell.byte()),
                                               way ? char(*way) : char(none),
                                               char(int(sides[0]) * 16 + int(sides[1])),
                                               char(int(sides[2]) * 16 + int(sides[3]))};
    bytes.append(packed.data(), packed.size());
}

Clip::Piece readPiece(QByteArrayView bytes)
{
    const auto at = [&](int index) { return std::uint8_t(bytes[index]); };
    return {{at(0), at(1)},
            Cell(at(2)),
            at(3) < allDirections.size() ? std::optional(Direction(at(3))) : std::nullopt,
            {Kind(at(4) / 16), Kind(at(4) % 16), Kind(at(5) / 16), Kind(at(5) % 16)}};
}

} // namespace

QByteArray serialised(const Clip& clip)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QDataStream::WriteOnly);
    stream << clip.origin << clip.size << clip.hasEdges;
    writeList(stream, clip.events, writeEvent);
    writeList(stream, clip.arrivals, writeArrival);
    writeList(stream, clip.start ? QList{*clip.start} : QList<Clip::Start>(), writeStart);
    writeStory(stream, clip.story);
    for (const Clip::Piece& piece : clip.pieces)
        appendPiece(bytes, piece);
    return bytes;
}

std::optional<Clip> deserialised(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    Clip clip;
    stream >> clip.origin >> clip.size >> clip.hasEdges;
    clip.events = readList(stream, readEvent);
    clip.arrivals = readList(stream, readArrival);
    for (const Clip::Start& start : readList(stream, readStart))
        clip.start = start;
    try {
        clip.story = readClipStory(stream);
    } catch (const Error&) {
        return std::nullopt;
    }
    for (qsizetype offset = stream.device()->pos(); offset + pieceLength <= bytes.size();
         offset += pieceLength)
        clip.pieces << readPiece(QByteArrayView(bytes).sliced(offset));
    return stream.status() == QDataStream::Ok && !clip.size.isEmpty() ? std::optional(clip)
                                                                      : std::nullopt;
}

} // namespace meikyu
