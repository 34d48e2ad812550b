#include "ui/views/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <map>

namespace meikyu {
namespace {

class DrawnIconEngine : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;

    explicit DrawnIconEngine(Draw draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIconEngine(draw_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override
    {
        draw_(*painter, rect, mode);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        draw_(painter, result.rect(), mode);
        return result;
    }

private:
    Draw draw_;
};

QSvgRenderer& rendererFor(const QString& name, const QColor& ink)
{
    // One set for each thread, because pictures are drawn in the background.
    thread_local std::map<QString, std::unique_ptr<QSvgRenderer>> renderers;
    std::unique_ptr<QSvgRenderer>& renderer = renderers[name + ink.name()];
    if (!renderer) {
        QFile file(":/" + name + ".svg");
        const QByteArray svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        renderer = std::make_unique<QSvgRenderer>(
            QByteArray(svg).replace("currentColor", ink.name().toLatin1()));
    }
    return *renderer;
}

} // namespace

void drawSvg(QPainter& painter, const QString& name, const QRectF& rect, const QColor& ink)
{
    rendererFor(name, ink).render(&painter, rect);
}

QIcon icon(const QString& name)
{
    return drawnIcon([name](QPainter& painter, const QRect& rect, QIcon::Mode mode) {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        drawSvg(painter, "icons/" + name, rect,
                QApplication::palette().color(group, QPalette::WindowText));
    });
}

QIcon drawnIcon(std::function<void(QPainter&, const QRect&, QIcon::Mode)> draw)
{
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

} // namespace meikyu
