#include "ui/views/MachineScreen.h"

#include "core/pc8001/screen/DrawnView.h"
#include "core/pc8001/screen/Picture.h"
#include "ui/views/ScenePainter.h"

namespace meikyu {

using namespace pc8001;

QImage machineScreen(const Dungeon& dungeon, Position party)
{
    const QByteArray memory = drawnView(dungeon, party);
    QImage image(screenColumns * dotsAcross, screenRows * dotsDown, QImage::Format_RGB32);
    forEachPoint(image.rect(), [&](QPoint dot) {
        // A colour's bits are the machine's blue, red and green guns.
        const int colour = int(colourOfDot(memory, dot));
        image.setPixel(dot,
                       qRgb((colour >> 1 & 1) * 255, (colour >> 2 & 1) * 255, (colour & 1) * 255));
    });
    return image;
}

QTransform machineSceneTransform(const QRectF& screen)
{
    const QTransform dots(screen.width() / (screenColumns * dotsAcross), 0, 0,
                          screen.height() / (screenRows * dotsDown), screen.x(), screen.y());
    // The horizon counts from beneath the frame's top row.
    return QTransform(dotsPerUnit.width(), 0, 0, dotsPerUnit.height(),
                      screenColumns * dotsAcross / 2.0, dotsDown + horizon)
         * dots;
}

} // namespace meikyu
