#include "core/formats/Tmx.h"

#include "core/base/Bytes.h"
#include "core/base/Entries.h"
#include "core/formats/Files.h"
#include "core/formats/RemarkOf.h"
#include "core/formats/rows/ByteSpelling.h"
#include "core/import/notations/TiledMap.h"
#include "core/import/notations/TiledTiles.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace meikyu {
namespace {

using namespace tiled;

/// Where there is no wall there is no tile.
quint32 edgeTile(quint32 first, int kind)
{
    return Kind(kind) == Kind::Passage ? 0 : first + kind;
}

class TmxWriter {
public:
    explicit TmxWriter(const Export& job) : job_(job), dungeon_(job.dungeon) {}

    QByteArray run()
    {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", dungeon_.width()},
                     {"height", dungeon_.height()},
                     {"tilewidth", tileSide},
                     {"tileheight", tileSide},
                     {"infinite", 0},
                     {"backgroundcolor", "#000000"}});
        Remark remark = remarkOf(job_);
        remark.layout = Layout::standard();
        addProperties({{remarkProperty, remark.lines().constFirst()}});
        addTileset();
        for (int floor = 0; floor < dungeon_.floorCount(); ++floor) {
            job_.progress.report(floor, dungeon_.floorCount());
            addFloor(floor);
        }
        xml_.writeEndDocument();
        return text_;
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, QVariant>>;

    void open(const char* element, Attributes attributes = {})
    {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml_.writeAttribute(name, value.toString());
    }

    void close(int levels = 1)
    {
        while (levels-- > 0)
            xml_.writeEndElement();
    }

    void addProperties(const TiledMap::Properties& properties)
    {
        open("properties");
        for (const auto [name, value] : entriesOf(properties)) {
            open("property", {{"name", name}, {"value", printable(value)}});
            close();
        }
        close();
    }

    /// Tiled takes pictures from within a map only if each tile has its own.
    void addTileset()
    {
        QXmlStreamReader tileset(readFile(":/tiled/meikyu.tsx"));
        while (!tileset.atEnd()) {
            tileset.readNext();
            if (tileset.isStartElement() || tileset.isEndElement()
                || (tileset.isCharacters() && !tileset.isWhitespace()))
                xml_.writeCurrentToken(tileset);
        }
    }

    /// `tileOf(int)` gives the tile for a byte.
    template <typename TileOf>
    void addLayer(const QString& name, const QByteArray& bytes, const TileOf& tileOf)
    {
        const ByteSpelling spelling([&](int byte) { return QByteArray::number(tileOf(byte)); });
        QByteArray rows = "\n";
        forEachPiece(bytes, dungeon_.width(), [&](QByteArrayView row) {
            spelling.append(rows, row);
            rows += ",\n";
        });
        open("layer", {{"name", name}, {"width", dungeon_.width()}, {"height", dungeon_.height()}});
        open("data", {{"encoding", "csv"}});
        xml_.writeCharacters(QString::fromLatin1(rows.chopped(2) + '\n'));
        close(2);
    }

    void addObject(QPoint cell, const QString& name, const TiledMap::Properties& properties)
    {
        open("object", {{"name", name},
                        {"x", cell.x() * tileSide},
                        {"y", cell.y() * tileSide},
                        {"width", tileSide},
                        {"height", tileSide}});
        addProperties(properties);
        close();
    }

    void addEvent(QPoint cell, const Event& event)
    {
        TiledMap::Properties properties;
        if (event.number)
            properties["number"] = QString::number(*event.number);
        if (!event.note.isEmpty())
            properties["note"] = event.note;
        if (event.target) {
            properties["targetX"] = QString::number(event.target->x);
            properties["targetY"] = QString::number(event.target->y);
            properties["targetFloor"] = QString::number(event.target->floor + 1);
        }
        addObject(cell, properties.value("number"), properties);
    }

    /// Each floor is a group. Only the top one is shown at first, since they lie on one another.
    void addFloor(int index)
    {
        const Floor& floor = dungeon_.floor(index);
        open("group", {{"name", floorLabel(index)}, {"visible", int(index == 0)}});
        addLayer(floorTitle(dungeon_, index), floor.cells(),
                 [](int byte) { return firstCellTile + byte; });
        if (dungeon_.options().thinWalls) {
            addLayer("North edges", floor.edges(),
                     [](int byte) { return edgeTile(firstNorthTile, byte / kindCount); });
            addLayer("West edges", floor.edges(),
                     [](int byte) { return edgeTile(firstWestTile, byte % kindCount); });
        }
        open("objectgroup", {{"name", "Events"}});
        if (const std::optional<Position>& start = dungeon_.chosenStart();
            start && start->floor == index)
            addObject(start->point(), "Start", {{"start", directionId(start->facing)}});
        for (const auto [cell, event] : entriesOf(floor.events()))
            addEvent(floor.pointOf(cell), event);
        close(2);
    }

    const Export& job_;
    const Dungeon& dungeon_;
    QByteArray text_;
    QXmlStreamWriter xml_{&text_};
};

} // namespace

Output writeTmx(const Export& job)
{
    return {TmxWriter(job).run()};
}

} // namespace meikyu
