#pragma once

#include "core/edit/Clip.h"
#include "ui/tools/ToolTable.h"

namespace meikyu {

/// Holds the tools, feeds the chosen one with the mouse, and makes each stroke one undo step.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, Palette& palette);

    const std::vector<ToolEntry>& entries() const { return entries_; }
    const ToolEntry& chosen() const { return *chosen_; }
    void choose(const ToolEntry& entry);

    /// The tool that chooses whose script to edit. It has no button on the toolbar.
    const ToolEntry& scriptTool() const { return script_; }

    // These lend a tool for one stroke, and then go back to the chosen tool.
    void beginPickingTarget(Position warp);
    /// The name and the hint are untranslated.
    void beginPickingSpot(const char* name, const char* hint, bool takesEdges,
                          const std::function<void(Spot)>& picked);
    /// Throws an Error if the clip has thin walls and the dungeon has not, or more events than
    /// there is room for.
    void beginPaste(const Clip& clip);
    bool isPasting() const;
    bool isLent() const { return lent_.has_value(); }
    /// Flips or turns the clip about to be pasted. False if there is none.
    bool transformPaste(Transform transform);
    /// The tool that the next stroke will use.
    const ToolEntry& inHand() const { return lent_ ? *lent_ : *chosen_; }
    /// Drops the stroke under way, or else the lent tool. False if there was neither.
    bool cancel();

    void press(const Pointer& pointer);
    /// The mouse has moved, with or without a button.
    void move(const Pointer& pointer);
    void release();
    void leave();
    /// The right button: cancels if there is something to cancel, and otherwise picks a brush.
    void pick(const Pointer& pointer);

    /// The pointer, if it is over the map.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    bool isOverStart() const { return pointer_ && &entryFor(*pointer_) == &start_; }
    bool isStroking() const { return stroke_.has_value(); }
    /// The cell under the mouse, if it is on the floor.
    std::optional<QPoint> hoveredCell() const;
    /// The floor as a click would leave it, if that differs from the floor as it is.
    std::optional<Floor> ghost() const;

signals:
    void toolChanged();
    void pointerMoved();
    /// The user has asked to edit the event of the chosen cell.
    void eventRequested();
    /// The same for the script of the chosen spot.
    void scriptRequested();

private:
    template <typename Wanted>
    const ToolEntry& entryOf() const
    {
        return *std::ranges::find_if(entries_, [](const ToolEntry& entry) {
            return dynamic_cast<const Wanted*>(entry.tool.get()) != nullptr;
        });
    }
    const ToolEntry& entryFor(const Pointer& pointer) const;
    void lend(ToolEntry tool);
    void continueStroke();
    /// The document after a stroke of `tool`, with a partner for each ladder painted.
    Snapshot drawnBy(const Tool& tool, const Stroke& stroke, const Snapshot& draft) const;
    /// Offers to pick the target, if the floor has gained just one warp since `before`.
    void offerTarget(const Floor& before);

    Document& document_;
    const Palette& palette_;
    std::vector<ToolEntry> entries_;
    ToolEntry start_ = makeStartTool();
    ToolEntry script_;
    const ToolEntry* chosen_;
    std::optional<ToolEntry> lent_;
    const ToolEntry* stroking_ = nullptr;
    std::optional<Stroke> stroke_;
    std::optional<Pointer> pointer_;
};

} // namespace meikyu
