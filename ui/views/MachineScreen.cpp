#include "ui/views/MachineScreen.h"

#include "core/pc8001/screen/ScreenPlan.h"
#include "ui/views/ScenePainter.h"

namespace meikyu {

using namespace pc8001;

QImage machineScreen(const Dungeon& dungeon, Position party)
{
    const QByteArray memory = ScreenPlan::get().draw(dungeon, party);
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
    const QTransform characters(screen.width() / screenColumns, 0, 0, screen.height() / screenRows,
                                screen.x(), screen.y());
    return sceneTransform(characters.mapRect(QRectF(pictureCharacters)));
}

} // namespace meikyu
