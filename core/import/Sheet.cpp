#include "core/import/Sheet.h"

#include "core/model/Limits.h"

namespace meikyu {
namespace {

/// The largest dungeon's symbols and colours, or its cells, edges and events.
constexpr qsizetype mostValuesInAll = 3 * maxCells;
constexpr qsizetype mostRows = 300'000;
/// Asks for the emoji form of the character before it.
constexpr char16_t variationSelector = 0xFE0F;

} // namespace

Row& Sheet::addCharacters(QStringView text, TextPlace place)
{
    QList<ValueId> cells;
    cells.reserve(text.size());
    while (!text.isEmpty()) {
        const QStringView character = text.left(text.front().isHighSurrogate() ? 2 : 1);
        if (character.front() != variationSelector)
            cells << values->idOf(character);
        text = text.sliced(character.size());
    }
    return add(std::move(cells), place);
}

Row& Sheet::addItems(const QList<QStringView>& items, TextPlace place)
{
    QList<ValueId> cells(items.size());
    std::ranges::transform(items, cells.begin(),
                           [this](QStringView item) { return values->idOf(item); });
    next_.isList = true;
    return add(std::move(cells), place);
}

bool Sheet::readRemark(QStringView comment, TextPlace place)
{
    if (const std::optional<Remark> remark = Remark::read(comment, place)) {
        latest_ = next_.remark = std::make_shared<Remark>(*remark);
        return true;
    }
    return next_.remark && next_.remark->readMore(comment);
}

Row& Sheet::add(QList<ValueId> cells, TextPlace place)
{
    progress_.stopIfCancelled();
    // No row is without cells.
    if (cells.isEmpty())
        cells << values->idOf({});
    cellCount_ += cells.size();
    if (cellCount_ > mostValuesInAll)
        throw place.error(Tr::tr("There are more cells than the limit of %1.").arg(maxCells));
    if (rows.size() == mostRows)
        throw place.error(Tr::tr("The text has more than the limit of %1 lines.").arg(mostRows));
    next_.cells = std::move(cells);
    next_.place = place;
    return rows.emplace_back(std::exchange(next_, {}));
}

} // namespace meikyu
