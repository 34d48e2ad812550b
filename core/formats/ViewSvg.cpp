#include "core/formats/ViewSvg.h"

#include "core/base/Hex.h"

#include <QXmlStreamWriter>

namespace meikyu {
namespace {

constexpr double halfWidth = 400;

void writeAttributes(QXmlStreamWriter& xml,
                     std::initializer_list<std::pair<const char*, QString>> attributes)
{
    for (const auto& [name, value] : attributes)
        xml.writeAttribute(name, value);
}

void writeShape(QXmlStreamWriter& xml, const Shape& shape, const Ink& ink, QPointF centre)
{
    QStringList points;
    for (const QPointF point : shape.points) {
        const QPointF placed = centre + point * halfWidth;
        points << QString("%1,%2").arg(placed.x(), 0, 'f', 1).arg(placed.y(), 0, 'f', 1);
    }
    xml.writeEmptyElement(shape.solid ? "polygon" : "polyline");
    writeAttributes(xml, {{"points", points.join(' ')},
                          {"fill", shape.solid ? '#' + toHex(ink.fill, 6) : "none"},
                          {"stroke", '#' + toHex(ink.line, 6)},
                          {"stroke-width", QString::number(ink.lineWidth * halfWidth, 'f', 1)}});
}

} // namespace

QByteArray viewSvg(const Dungeon& dungeon, Position party)
{
    const Field field;
    const QPointF centre(halfWidth, halfWidth * field.halfHeight);
    const QString width = QString::number(2 * centre.x());
    const QString height = QString::number(2 * centre.y());

    QByteArray svg;
    QXmlStreamWriter xml(&svg);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    writeAttributes(xml, {{"width", width},
                          {"height", height},
                          {"viewBox", "0 0 " + width + ' ' + height},
                          {"stroke-linejoin", "round"},
                          {"stroke-linecap", "round"}});
    xml.writeEmptyElement("rect");
    writeAttributes(xml, {{"width", width}, {"height", height}, {"fill", "#000000"}});
    for (const SceneItem& item : sceneFrom(dungeon, party, field)) {
        for (const Shape& shape : item.figure)
            writeShape(xml, shape, inkOf(item), centre);
    }
    xml.writeEndDocument();
    return svg;
}

} // namespace meikyu
