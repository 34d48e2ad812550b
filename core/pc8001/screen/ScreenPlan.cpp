#include "core/pc8001/screen/ScreenPlan.h"

#include "core/pc8001/screen/SlotDrawings.h"

#include <algorithm>
#include <set>

namespace meikyu::pc8001 {

const ScreenPlan& ScreenPlan::get()
{
    static const ScreenPlan plan;
    return plan;
}

ScreenPlan::ScreenPlan()
{
    std::set<int> boundaries;
    for (const Slot slot : slotsOf(screenField)) {
        if (!slot.isFace())
            continue;
        for (const int column : {columnsOfFace(slot).first, columnsOfFace(slot).second + 1})
            boundaries.insert(
                std::clamp(column, pictureCharacters.left(), pictureCharacters.right() + 1));
    }
    boundaries_ = QList<int>(boundaries.begin(), boundaries.end());
    Q_ASSERT(stripCount() + 2 <= runsPerRow);

    for (const Slot slot : slotsOf(screenField)) {
        // A character has one colour, and the walls need it, so the ground is not drawn.
        if (slot.part == Part::Ground)
            continue;
        // In the far corners, contents are a smudge, and would take the Z80 over its time.
        if (slot.part == Part::Content && slot.lane != 0 && slot.depth == screenField.depth - 1)
            continue;
        PlannedSlot planned{.slot = slot,
                            .drawings = slot.isFace() ? faceDrawings(slot) : contentDrawings(slot)};
        std::pair used = slot.isFace() ? columnsOfFace(slot) : std::pair(screenColumns, -1);
        for (const Drawing& drawing : planned.drawings) {
            if (const auto columns = drawing.columns())
                used = {std::min(used.first, columns->first),
                        std::max(used.second, columns->second)};
        }
        if (used.second >= pictureCharacters.left() && used.first <= pictureCharacters.right()) {
            setStrips(planned, used.first, used.second);
            slots_ << planned;
        }
    }
}

void ScreenPlan::setStrips(PlannedSlot& planned, int firstColumn, int lastColumn) const
{
    const auto stripAt = [this](int column) {
        return std::clamp(int(std::ranges::upper_bound(boundaries_, column) - boundaries_.begin())
                              - 1,
                          0, stripCount() - 1);
    };
    planned.firstStrip = stripAt(firstColumn);
    planned.stripCount = stripAt(lastColumn) + 1 - planned.firstStrip;
}

void ScreenPlan::clearStrip(QByteArray& screen, int strip) const
{

    for (int row = 0; row < pictureCharacters.height(); ++row)
        std::fill_n(screen.begin() + row * bytesPerScreenRow + boundaries_[strip],
                    boundaries_[strip + 1] - boundaries_[strip], 0);
}

QByteArray ScreenPlan::runs(const QList<Colour>& colours) const
{
    QByteArray pairs = QByteArray(1, 0) + whiteTextAttribute;
    for (int run = 0; run + 1 < runsPerRow; ++run)
        pairs.append(char(boundaries_.value(run, screenColumns)))
            .append(run < stripCount() ? dotAttribute(colours[run]) : whiteTextAttribute);
    return pairs;
}

QByteArray ScreenPlan::draw(const Dungeon& dungeon, Position party) const
{
    // From near to far, each wall claims those of its strips that are still free.
    const int nobody = int(slots_.size());
    QList<int> owners(stripCount(), nobody);
    QList<Colour> colours(stripCount(), Colour::White);
    QList<Look> looks;
    for (const PlannedSlot& planned : slots_) {
        const Sight sight = sightAt(dungeon, party, planned.slot);
        const bool inView = owners.mid(planned.firstStrip, planned.stripCount).contains(nobody);
        for (int strip = planned.firstStrip; strip < planned.firstStrip + planned.stripCount;
             ++strip) {
            if (planned.slot.isFace() && sight.look != Look::Nothing && owners[strip] == nobody) {
                owners[strip] = int(looks.size());
                colours[strip] = sight.colour;
            }
        }
        looks << (inView ? sight.look : Look::Nothing);
    }

    // From far to near, each wall wipes its own strips and is drawn.
    QByteArray screen(pictureBytes, 0);
    for (int index = nobody - 1; index >= 0; --index) {
        const auto& [slot, first, count, drawings] = slots_[index];
        if (looks[index] == Look::Nothing)
            continue;
        if (!slot.isFace()) {
            drawings[std::ranges::find(contentLooks, looks[index]) - contentLooks.begin()].paintOn(
                screen);
            continue;
        }
        for (int strip = first; strip < first + count; ++strip) {
            if (owners[strip] == index)
                clearStrip(screen, strip);
        }
        const std::array wanted{true, owners.value(first - 1, nobody) > index,
                                owners.value(first + count, nobody) > index,
                                looks[index] == Look::Door};
        for (const FaceDrawing part : {TopAndBottom, LeftUpright, RightUpright, DoorFrame}) {
            if (wanted[part])
                drawings[part].paintOn(screen);
        }
    }

    for (int row = 0; row < pictureCharacters.height(); ++row)
        screen.replace(row * bytesPerScreenRow + screenColumns, 2 * runsPerRow, runs(colours));
    return screen;
}

} // namespace meikyu::pc8001
