#include "core/import/notations/TiledMap.h"

#include "core/base/Bytes.h"
#include "core/base/Entries.h"
#include "core/base/Error.h"
#include "core/model/Limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <QXmlStreamAttributes>
#include <QXmlStreamReader>
#include <QtEndian>

namespace meikyu {
namespace {

/// The top four bits of a tile say how it is flipped and turned.
constexpr quint32 tileBits = 0x0FFF'FFFF;

Error infiniteMap()
{
    return Error(Tr::tr(
        "This is an infinite map. In Tiled, turn Infinite off in the map's properties and save it again."));
}

QList<quint32> tilesInBase64(const QByteArray& text, const QString& compression, int count)
{
    if (!compression.isEmpty() && compression != "zlib")
        throw Error(
            Tr::tr(
                "The layers are compressed with %1. In Tiled, set the tile layer format to CSV or zlib and save it again.")
                .arg(compression));
    QByteArray bytes = QByteArray::fromBase64(text);
    if (!compression.isEmpty()) {
        const int length = count * int(sizeof(quint32));
        // Deflate shrinks by 1,032 times at most, so this bounds what a small file can swell to.
        if (bytes.size() > 2 * length + 1024)
            return {};
        // Qt wants the length, in four bytes, before zlib's own.
        bytes = qUncompress(bigEndian(length >> 16) + bigEndian(length) + bytes);
    }
    QList<quint32> tiles(std::min<qsizetype>(bytes.size() / qsizetype(sizeof(quint32)), count + 1));
    qFromLittleEndian<quint32>(bytes.constData(), tiles.size(), tiles.data());
    return tiles;
}

void addLayer(TiledMap& map, TiledMap::Layer layer)
{
    if (layer.tiles.size() != layer.size.width() * layer.size.height())
        throw Error(Tr::tr("The layer \"%1\" is damaged: it does not have %2x%3 tiles.")
                        .arg(layer.name)
                        .arg(layer.size.width())
                        .arg(layer.size.height()));
    // Meikyu's own maps have two more layers a floor for thin walls.
    checkLimits(layer.size.width(), layer.size.height(), map.layers.size() / 3 + 1);
    for (quint32& tile : layer.tiles)
        tile &= tileBits;
    map.layers << layer;
}

QPoint cellAt(double x, double y, QSize tile)
{
    const auto along = [](double pixels, int side) {
        return int(std::clamp(pixels / std::max(1, side), -1.0, double(maxSide)));
    };
    return {along(x, tile.width()), along(y, tile.height())};
}

/// Tiled has no property of its own for this, so these are the names that games use.
bool saysSolid(const QString& name, const QString& value)
{
    static const QStringList names{"collides", "collision", "collidable",
                                   "solid",    "wall",      "blocked"};
    return names.contains(name, Qt::CaseInsensitive) && (value == "1" || value.toLower() == "true");
}

void readTileset(QXmlStreamReader& xml, TiledMap& map)
{
    const qint64 first = xml.attributes().value("firstgid").toUInt();
    qint64 tile = -1;
    while (!xml.atEnd()
           && (xml.readNext() != QXmlStreamReader::EndElement || xml.name() != u"tileset")) {
        const auto text = [&](const char* name) { return xml.attributes().value(name).toString(); };
        if (xml.isStartElement() && xml.name() == u"tile")
            tile = first + text("id").toUInt();
        else if (xml.isStartElement() && saysSolid(text("name"), text("value")))
            map.solidTiles << tile;
    }
}

QList<quint32> tilesInXml(QXmlStreamReader& xml, int count)
{
    const QString encoding = xml.attributes().value("encoding").toString();
    const QString compression = xml.attributes().value("compression").toString();
    QList<quint32> tiles;
    if (encoding == "base64")
        return tilesInBase64(xml.readElementText().toLatin1(), compression, count);
    if (encoding == "csv") {
        const QString text = xml.readElementText();
        for (const QStringView item : QStringView(text).tokenize(u','))
            tiles << item.trimmed().toUInt();
        return tiles;
    }
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        tiles << xml.attributes().value("gid").toUInt();
    return tiles;
}

TiledMap readXml(const QByteArray& bytes, const Progress& progress)
{
    TiledMap map;
    TiledMap::Layer layer;
    QSize tile;
    bool isInObject = false;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        progress.stopIfCancelled();
        xml.readNext();
        if (xml.name() == u"object")
            isInObject = xml.isStartElement();
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto number = [&](const char* name) { return attributes.value(name).toInt(); };
        if (xml.name() == u"map") {
            if (number("infinite") != 0)
                throw infiniteMap();
            tile = {number("tilewidth"), number("tileheight")};
        } else if (xml.name() == u"tileset") {
            readTileset(xml, map);
        } else if (xml.name() == u"imagelayer") {
            xml.skipCurrentElement();
        } else if (xml.name() == u"layer") {
            layer = {attributes.value("name").toString(), {number("width"), number("height")}};
        } else if (xml.name() == u"data") {
            checkLimits(layer.size.width(), layer.size.height(), 1);
            layer.tiles = tilesInXml(xml, layer.size.width() * layer.size.height());
            if (!xml.hasError())
                addLayer(map, layer);
        } else if (xml.name() == u"object") {
            map.objects << TiledMap::Object{
                int(map.layers.size()),
                cellAt(attributes.value("x").toDouble(), attributes.value("y").toDouble(), tile)};
        } else if (xml.name() == u"property") {
            TiledMap::Properties& owner =
                isInObject ? map.objects.last().properties : map.properties;
            owner[attributes.value("name").toString()] =
                attributes.hasAttribute("value")
                    ? attributes.value("value").toString()
                    : xml.readElementText(QXmlStreamReader::SkipChildElements);
        }
    }
    if (xml.hasError())
        throw Error(Tr::tr("The Tiled map is damaged or cut off (%1).").arg(xml.errorString()),
                    int(xml.lineNumber()));
    return map;
}

TiledMap::Properties propertiesIn(const QJsonValue& owner)
{
    TiledMap::Properties properties;
    for (const QJsonArray all = owner["properties"].toArray(); const QJsonValue property : all)
        properties[property["name"].toString()] = property["value"].toVariant().toString();
    return properties;
}

void addJsonTileset(TiledMap& map, const QJsonValue& tileset)
{
    for (const QJsonArray tiles = tileset["tiles"].toArray(); const QJsonValue tile : tiles) {
        const auto properties = propertiesIn(tile);
        for (const auto [name, value] : entriesOf(properties)) {
            if (saysSolid(name, value))
                map.solidTiles << qint64(tileset["firstgid"].toInt()) + tile["id"].toInt();
        }
    }
}

void addJsonLayers(TiledMap& map, const QJsonValue& group, QSize tile, const Progress& progress)
{
    for (const QJsonArray layers = group["layers"].toArray(); const QJsonValue json : layers) {
        progress.stopIfCancelled();
        addJsonLayers(map, json, tile, progress);
        for (const QJsonArray objects = json["objects"].toArray();
             const QJsonValue object : objects)
            map.objects << TiledMap::Object{
                int(map.layers.size()),
                cellAt(object["x"].toDouble(), object["y"].toDouble(), tile), propertiesIn(object)};
        if (json["data"].isUndefined())
            continue;
        TiledMap::Layer layer{json["name"].toString(),
                              {json["width"].toInt(), json["height"].toInt()}};
        checkLimits(layer.size.width(), layer.size.height(), 1);
        if (json["data"].isString())
            layer.tiles =
                tilesInBase64(json["data"].toString().toLatin1(), json["compression"].toString(),
                              layer.size.width() * layer.size.height());
        for (const QJsonArray tiles = json["data"].toArray(); const QJsonValue each : tiles)
            layer.tiles << quint32(each.toInteger());
        addLayer(map, layer);
    }
}

TiledMap readJson(const QByteArray& bytes, const Progress& progress)
{
    // Qt's parser takes some 30 bytes for each value.
    if (bytes.count(',') > 3 * maxCells)
        throw Error(Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
    QJsonParseError fault{};
    const QJsonValue root = QJsonDocument::fromJson(bytes, &fault).object();
    if (fault.error != QJsonParseError::NoError)
        throw Error(Tr::tr("The Tiled map is damaged or cut off (%1).").arg(fault.errorString()),
                    1 + int(bytes.left(fault.offset).count('\n')));
    if (root["infinite"].toBool())
        throw infiniteMap();
    TiledMap map{.properties = propertiesIn(root)};
    for (const QJsonArray tilesets = root["tilesets"].toArray();
         const QJsonValue tileset : tilesets)
        addJsonTileset(map, tileset);
    addJsonLayers(map, root, {root["tilewidth"].toInt(), root["tileheight"].toInt()}, progress);
    return map;
}

} // namespace

TiledMap TiledMap::read(const QByteArray& bytes, const Progress& progress)
{
    const auto first =
        std::ranges::find_if(bytes, [](char each) { return each == '{' || each == '<'; });
    return first != bytes.end() && *first == '{' ? readJson(bytes, progress)
                                                 : readXml(bytes, progress);
}

} // namespace meikyu
