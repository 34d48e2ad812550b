#include "core/formats/Files.h"
#include "core/import/notations/TiledTiles.h"
#include "tests/support/Dungeons.h"
#include "ui/views/EdgeGlyphs.h"
#include "ui/views/Glyphs.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>

namespace meikyu {
namespace {

using namespace tiled;

QImage drawnTile(quint32 tile)
{
    QImage image(tileSide, tileSide, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QRectF rect = image.rect();
    // An edge lies wholly inside its cell's tile.
    const double inset = halfWallWidth(tileSide) - tileSide / 2.0;
    if (tile == firstNorthTile || tile == firstWestTile)
        return image;
    if (tile < firstNorthTile)
        drawCell(painter, rect, Cell(std::uint8_t(tile - firstCellTile)));
    else if (tile < firstWestTile)
        drawEdge(painter, rect.translated(0, inset), Kind(tile - firstNorthTile), Direction::North);
    else
        drawEdge(painter, rect.translated(inset, 0), Kind(tile - firstWestTile), Direction::West);
    return image;
}

QByteArray drawnTileset()
{
    QString text =
        QString(
            R"(<tileset firstgid="%1" name="Meikyu" tilewidth="%2" tileheight="%2" tilecount="%3" columns="0">)")
            .arg(firstCellTile)
            .arg(tileSide)
            .arg(tileCount);
    for (quint32 id = 0; id < tileCount; ++id) {
        const QImage image = drawnTile(firstCellTile + id);
        QBuffer png;
        image.save(&png, "png", 0);
        text +=
            '\n'
            + QString(
                  R"(<tile id="%1"><image format="png"><data encoding="base64">%2</data></image></tile>)")
                  .arg(id)
                  .arg(QString(png.data().toBase64()));
    }
    return text.toUtf8() + "\n</tileset>\n";
}

/// The channels of each tile's mean colour, which does not depend on how Qt smooths lines.
QList<int> meanColoursIn(const QString& tileset)
{
    QList<int> channels;
    for (const auto& match : QRegularExpression(R"("base64">([^<]+))").globalMatch(tileset)) {
        const QRgb mean = QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1()))
                              .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .pixel(0, 0);
        channels << qRed(mean) << qGreen(mean) << qBlue(mean);
    }
    return channels;
}

TEST(Tileset, ForTiledLooksLikeTheMap)
{
    constexpr int tolerance = 8;
    const QByteArray drawn = drawnTileset();
    if (!std::ranges::equal(
            meanColoursIn(drawn), meanColoursIn(readFile(":/tiled/meikyu.tsx")),
            [](int one, int other) { return std::abs(one - other) <= tolerance; })) {
        const QString path = QDir::temp().filePath("meikyu.tsx");
        writeFile(path, drawn);
        FAIL() << "The map is drawn differently now. Copy " << qPrintable(path)
               << " to resources/tiled.";
    }
}

} // namespace
} // namespace meikyu
