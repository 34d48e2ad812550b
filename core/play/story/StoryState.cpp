#include "core/play/story/StoryState.h"

namespace meikyu {
namespace {

class RealCircumstances : public Circumstances {
public:
    RealCircumstances(const Plot& plot, Variables& values, Fate fate = {})
        : plot_(plot), values_(values), fate_(std::move(fate))
    {}

    bool isAtLeast(int variable, int least) override { return values_[variable] >= least; }
    void add(int variable, int amount) override
    {
        values_[variable] =
            std::uint8_t(std::clamp(values_[variable] + amount, 0, plot_.mostOf(variable)));
    }
    int branchOf(const Command& command) override { return fate_.branch(command); }
    Direction spin() override { return fate_.facing(); }

    std::optional<Position> landing(int floor, const std::function<bool(Position)>& suits) override
    {
        QList<Position> cells = cellsOn(plot_.dungeon(), floor, [](Kind) { return true; });
        cells.removeIf(std::not_fn(suits));
        return cells.isEmpty() ? std::nullopt : std::optional(fate_.landing(cells));
    }

    void noteScript(Spot spot, const Script& /*script*/) override { spot_ = spot; }
    bool meets(const Command& command) override
    {
        if (fate_.witness)
            fate_.witness(spot_, command);
        return true;
    }

private:
    const Plot& plot_;
    Variables& values_;
    Fate fate_;
    Spot spot_;
};

} // namespace

void takeStep(const Plot& plot, StoryState& state, Move move, const Fate& fate)
{
    RealCircumstances circumstances(plot, state.values, fate);
    const StepEnd end = takeStep(plot, state.party, move, circumstances);
    state.party = end.party;
    state.isWon = end.isWon;
}

Move moveAhead(const Plot& plot, StoryState state)
{
    RealCircumstances circumstances(plot, state.values);
    return moveAhead(plot, state.party, circumstances);
}

Kind kindNow(const Plot& plot, StoryState state, Spot spot)
{
    RealCircumstances circumstances(plot, state.values);
    return kindNow(plot, spot, circumstances);
}

} // namespace meikyu
