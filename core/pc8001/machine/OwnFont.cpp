#include "core/pc8001/machine/OwnFont.h"

#include <QFile>

namespace meikyu::pc8001 {

const Font& ownFont()
{
    static const Font font = [] {
        QFile file(":/engine/font.txt");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("The font is missing from the program's resources.");
        Font glyphs{};
        // A band of glyphs is a line that has the first one's code, and then their rows.
        int first = 0;
        int row = 0;
        for (const QByteArray& line : file.readAll().split('\n')) {
            if (line.startsWith("0x")) {
                first = line.left(4).toInt(nullptr, 16);
                row = 0;
            } else if (line.startsWith('.') || line.startsWith('#')) {
                int code = first;
                for (QByteArray bits : line.trimmed().split(' '))
                    glyphs[code++ * glyphPixels + row] =
                        std::uint8_t(bits.replace('.', '0').replace('#', '1').toInt(nullptr, 2));
                ++row;
            }
        }
        return glyphs;
    }();
    return font;
}

} // namespace meikyu::pc8001
