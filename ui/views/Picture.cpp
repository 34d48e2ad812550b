#include "ui/views/Picture.h"

#include <QBuffer>
#include <QImage>
#include <QPageLayout>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace meikyu {
namespace {

constexpr int dotsPerInch = 96;

/// Refuses what is written once the work is cancelled, which is the only way to stop an encoder.
class CancellableBuffer : public QBuffer {
public:
    explicit CancellableBuffer(Progress progress) : progress_(std::move(progress)) {}

protected:
    qint64 writeData(const char* bytes, qint64 length) override
    {
        return progress_.isCancelled() ? -1 : QBuffer::writeData(bytes, length);
    }

private:
    Progress progress_;
};

} // namespace

QByteArray pngOf(const Picture& picture, const Progress& progress)
{
    // Light compression: a map is mostly flat colour, and the default takes five times as long.
    constexpr int quality = 80;
    QImage image(picture.size, QImage::Format_RGB32);
    QPainter painter(&image);
    picture.draw(painter, progress.step(0, 2));
    painter.end();
    CancellableBuffer buffer(progress.step(1, 2));
    image.save(&buffer, "PNG", quality);
    progress.stopIfCancelled();
    return buffer.data();
}

QByteArray svgOf(const Picture& picture, const Progress& progress)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(picture.size);
    generator.setViewBox(QRect(QPoint(), picture.size));
    generator.setResolution(dotsPerInch);
    generator.setTitle("Meikyu");
    generator.setDescription("Meikyu");
    QPainter painter(&generator);
    picture.draw(painter, progress);
    painter.end();
    return buffer.data();
}

QByteArray pdfOf(const QList<Picture>& pages, const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Meikyu");
    writer.setResolution(dotsPerInch);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (qsizetype index = 0; index < pages.size(); ++index) {
        if (index > 0)
            writer.newPage();
        const QSizeF size = pages[index].size;
        const double scale =
            std::min(writer.width() / size.width(), writer.height() / size.height());
        painter.save();
        painter.scale(scale, scale);
        pages[index].draw(painter, progress.step(index, pages.size()));
        painter.restore();
    }
    painter.end();
    return buffer.data();
}

} // namespace meikyu
