#include "ui/panels/StampList.h"

#include "ui/views/Thumbnail.h"

#include <QHeaderView>
#include <QShowEvent>
#include <QWidget>

namespace meikyu {
namespace {

constexpr int pictureSide = 45;

/// The clip on open ground, with a margin in which its outer walls show.
Floor floorWith(const Clip& clip)
{
    const QSize size = (clip.size + QSize(2, 2)).boundedTo({maxSide, maxSide});
    const QByteArray blank(size.width() * size.height(), 0);
    Dungeon ground(QList<Floor>{Floor(size, blank, clip.hasEdges ? blank : QByteArray())});
    paste(ground, 0, clip, {1, 1});
    return ground.floor(0);
}

} // namespace

StampList::StampList(QWidget* parent) : PlainTable({0}, parent)
{
    setAccessibleName(Tr::tr("Stamps"));
    setIconSize({pictureSide, pictureSide});
    verticalHeader()->setDefaultSectionSize(pictureSide + 4);
}

std::optional<Stamp> StampList::pickedStamp() const
{
    return picked() ? std::optional(stamps_[*picked()]) : std::nullopt;
}

void StampList::reload()
{
    stamps_ = loadStamps();
    setRows(
        int(stamps_.size()),
        [stamps = stamps_](int row, int /*column*/, int role) -> QVariant {
            const Stamp& stamp = stamps[row];
            if (role == Qt::DecorationRole)
                return thumbnailOf(floorWith(stamp.clip));
            if (role == Qt::DisplayRole)
                return QString("%1\n%2x%3")
                    .arg(stamp.name, QString::number(stamp.clip.size.width()),
                         QString::number(stamp.clip.size.height()));
            return {};
        },
        Tr::tr("Select a room and press + to keep it as a stamp for any dungeon."));
}

void StampList::showEvent(QShowEvent* /*event*/)
{
    reload();
}

} // namespace meikyu
