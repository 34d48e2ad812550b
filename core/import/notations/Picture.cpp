#include "core/base/Hex.h"
#include "core/import/GridSections.h"
#include "core/import/notations/Notations.h"

namespace meikyu {

Sections pictureSections(const Input& input)
{
    if (!input.decodePicture)
        throw Error(
            Tr::tr("This is a picture. The editor can open one that has a pixel for each cell."));
    const Pixels pixels = input.decodePicture(input.bytes);
    Sheet sheet(Sheet::Style::Table, input.progress);
    for (int y = 0; y < pixels.size.height(); ++y) {
        QStringList names;
        for (const std::uint32_t colour :
             pixels.colours.mid(y * pixels.size.width(), pixels.size.width()))
            names << '#' + toHex(colour, 6);
        sheet.addItems({names.begin(), names.end()}, {});
    }
    return sectionsOf({Grid{.values = sheet.values,
                            .rows = sheet.rows,
                            .isForeign = true,
                            .name = Tr::tr("the picture")}},
                      input.options);
}

} // namespace meikyu
