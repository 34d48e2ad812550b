#include "ui/views/MachineScreen.h"

#include "core/pc8001/machine/OwnFont.h"
#include "core/pc8001/screen/DrawnView.h"
#include "core/pc8001/screen/Picture.h"
#include "ui/views/ScenePainter.h"

namespace meikyu {

using namespace pc8001;

QImage imageOfScreen(const QByteArray& memory)
{
    QImage image(displayWidth, int(memory.size()) / bytesPerScreenRow * glyphPixels,
                 QImage::Format_Indexed8);
    // A colour's bits are the machine's blue, red and green guns.
    for (int colour = 0; colour < colourCount; ++colour)
        image.setColor(colour,
                       qRgb((colour >> 1 & 1) * 255, (colour >> 2 & 1) * 255, (colour & 1) * 255));
    display({reinterpret_cast<const std::uint8_t*>(memory.constData()), size_t(memory.size())},
            ownFont(), image.bits());
    return image.convertToFormat(QImage::Format_RGB32);
}

QImage machineScreen(const Dungeon& dungeon, Position party)
{
    return imageOfScreen(drawnView(dungeon, party)
                         + emptyRows(screenRows - pictureCharacters.height()));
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
