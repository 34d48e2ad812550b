#include "core/formats/Header.h"

#include "core/model/Limits.h"
#include "core/pc8001/Memory.h"

#include <QRegularExpression>

namespace meikyu {

QByteArrayList headerLines(const Dungeon& dungeon)
{
    const ExportSettings& exports = dungeon.exports();
    const QStringList words{"MEIKYU", dimensionsLabel(dungeon), exports.layout.id,
                            pc8001::basicHex(exports.address)};
    return {words.join(' ').toUpper().toLatin1()};
}

bool Header::read(QStringView remark, Place place)
{
    constexpr qsizetype longest = 400;
    if (remark.size() > longest || !remark.contains(u"MEIKYU", Qt::CaseInsensitive))
        return false;
    // The first remark has the size, which tells it from a title that mentions Meikyu.
    const QRegularExpression form(found_ ? R"(^(?:REM|\W)*MEIKYU ([\w&= ]+)\W*$)"
                                         : R"(^(?:REM|\W)*MEIKYU (\d+X\d+X\d+ [\w&= ]+)\W*$)");
    const auto match = form.match(remark.toString().simplified().toUpper());
    if (!match.hasMatch())
        return false;
    found_ = true;
    for (const QString& word : match.captured(1).split(' ', Qt::SkipEmptyParts))
        readWord(word, place);
    return true;
}

void Header::readWord(const QString& word, Place place)
{
    if (const auto size = QRegularExpression(R"(^(\d+)X(\d+)X(\d+)$)").match(word);
        size.hasMatch()) {
        checkLimits(size.captured(1).toLongLong(), size.captured(2).toLongLong(),
                    size.captured(3).toLongLong());
        size_ = QSize(size.captured(1).toInt(), size.captured(2).toInt());
        floors_ = size.captured(3).toInt();
        place_ = place;
    } else if (word.startsWith("&H")) {
        address_ = parseAddress(word);
    } else {
        layout_ = Layout::named(word);
    }
}

Dungeon Header::dungeonFrom(const QByteArray& image, QSize floorSize) const
{
    Dungeon dungeon = dungeonFromImage(image, {floorSize, layout()});
    if (!options_.size && size_ && dungeon.floorCount() != floors_)
        throw place_.error(
            Tr::tr(
                "The remark promises %1 floors, but %2 follow. Correct it, or give the size (--size WxH).")
                .arg(floors_)
                .arg(dungeon.floorCount()));
    dungeon.editExports().address = address_;
    return dungeon;
}

} // namespace meikyu
