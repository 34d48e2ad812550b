#include "core/formats/rows/Header.h"

#include "core/base/Hex.h"
#include "core/model/EventTable.h"
#include "core/model/Limits.h"

#include <QRegularExpression>

namespace meikyu {

QByteArrayList headerLines(const Export& job, Checksums checksums)
{
    const Dungeon& dungeon = job.dungeon;
    const Layout& layout = job.target.layout;
    QStringList words{dimensionsLabel(dungeon), layout.id, "&H" + toHex(job.target.address, 4)};
    if (checksums == Checksums::With)
        words << "CHECKED";
    if (dungeon.options().thinWalls)
        words << "THIN";
    if (dungeon.options().wraps)
        words << "WRAP";
    if (const int count = exportedEventCount(dungeon); count > 0)
        words << "EVENTS=" + QString::number(count);
    QStringList lines{words.join(' ')};
    if (layout.isCustom())
        lines << "CODES=" + layout.codeText()
              << "SYMBOLS=" + layout.symbolText().toLatin1().toHex();

    QByteArrayList remarks;
    for (const QString& line : std::as_const(lines))
        remarks << "MEIKYU " + line.toUpper().toLatin1();
    return remarks;
}

bool Header::read(QStringView remark, TextPlace place)
{
    constexpr qsizetype longest = 2000;
    if (remark.size() > longest || !remark.left(20).contains(u"MEIKYU", Qt::CaseInsensitive))
        return false;
    // The first word tells Meikyu's remarks from a title that only mentions it.
    static const QRegularExpression first(R"(^(?:REM|\W)*MEIKYU (\d+X\d+X\d+(?: [\w&=]+)+)\W*$)");
    static const QRegularExpression later(R"(^(?:REM|\W)*MEIKYU (\w+=[\w= ]*\w)\W*$)");
    const auto match = (wasFound() ? later : first).match(remark.toString().simplified().toUpper());
    for (const QString& word : match.captured(1).split(' ', Qt::SkipEmptyParts))
        readWord(word, place);
    return match.hasMatch();
}

void Header::readWord(const QString& word, TextPlace place)
{
    const QString key = word.section('=', 0, 0);
    const QString value = word.section('=', 1);
    if (const QStringList sides = word.split('X'); !wasFound()) {
        checkLimits(sides[0].toLongLong(), sides[1].toLongLong(), sides[2].toLongLong());
        size_ = QSize(sides[0].toInt(), sides[1].toInt());
        floors_ = sides[2].toInt();
        place_ = place;
    } else if (word.startsWith("&H")) {
        address_ = pc8001::parseAddress(word);
    } else if (word == "CHECKED") {
        checksums_ = true;
    } else if (word == "THIN") {
        has_.thinWalls = true;
    } else if (word == "WRAP") {
        has_.wraps = true;
    } else if (key == "EVENTS") {
        has_.events = true;
        eventCount_ = value.toUShort();
    } else if (key == "CODES") {
        layout_ = Layout::custom(value, layout_.symbolText());
    } else if (key == "SYMBOLS") {
        layout_ = Layout::custom(layout_.codeText(),
                                 QString::fromLatin1(QByteArray::fromHex(value.toLatin1())));
    } else if (word != "CUSTOM") {
        layout_ = Layout::named(word);
    }
}

int Header::promisedLength() const
{
    return promisedCells() * (has_.thinWalls ? 2 : 1) + eventTableLength(eventCount_);
}

Layout Header::layout() const
{
    return options_.layout.value_or(layout_);
}

Project Header::projectFrom(const QByteArray& image, QSize floorSize) const
{
    if (!options_.size && wasFound() && image.size() != promisedLength())
        throw place_
            .error(
                Tr::tr("The remark promises %1 bytes, but %2 follow. Correct it, or give the size.")
                    .arg(promisedLength())
                    .arg(image.size()))
            .withOption("--size WxH");
    return Project::imported(dungeonFromImage(image, {floorSize, layout(), has_}), address_,
                             layout());
}

Project Header::projectFrom(const Grid& bytes) const
{
    if (!size()) {
        if (bytes.looksWrapped())
            throw bytes.lastPlace()
                .error(Tr::tr(
                    "The last row is shorter than the others. Complete it or, if these are not the map's rows, give the size."))
                .withOption("--size WxH");
        return projectFrom(bytes.values(), bytes.measure());
    }
    // Given a size, the lines need not be the rows. Where they are, a short one can be named.
    if (bytes.usualWidth() == size()->width() && !checksums_ && !has_.events)
        bytes.checkPieces(size()->width());
    return projectFrom(bytes.values(), *size());
}

} // namespace meikyu
