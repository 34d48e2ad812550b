#pragma once

#include "core/play/Step.h"
#include "core/play/story/Plot.h"

namespace meikyu {

// The rules of a step in a story. The engine has them too, in resources/engine/step.c and script.c,
// and seeded random stories hold the two together. Fights are taken as won, and health and gold are
// the engine's alone.

/// All that a step asks or changes, beyond the party's place. One kind has real values, and the
/// proof's tries every answer.
class Circumstances {
public:
    Circumstances() = default;
    virtual ~Circumstances() = default;
    Q_DISABLE_COPY_MOVE(Circumstances)

    virtual bool isAtLeast(int variable, int least) = 0;
    /// The variable stays within its bounds.
    virtual void add(int variable, int amount) = 0;
    /// The index of the branch that an `ask` or a `pay` takes.
    virtual int branchOf(const Command& command) = 0;
    /// The facing after a random turn.
    virtual Direction spin() = 0;
    /// A cell of the floor for which `suits` holds, or nothing if there is none.
    virtual std::optional<Position> landing(int floor,
                                            const std::function<bool(Position)>& suits) = 0;

    /// Told of each command before it runs. If this gives false, it is passed over.
    virtual bool meets(const Command& /*command*/) { return true; }
    virtual void noteScript(Spot /*spot*/, const Script& /*script*/) {}
    virtual void noteEntered(Position /*cell*/) {}
};

struct StepEnd {
    Position party;
    bool isWon = false;
};

/// Makes a move, and runs the scripts that it meets. Move::Open is the action key.
StepEnd takeStep(const Plot& plot, Position party, Move move, Circumstances& circumstances);
/// What goes the way that the party faces, doors and all: Move::Open or Move::Forward.
Move moveAhead(const Plot& plot, Position party, Circumstances& circumstances);
/// The kind that a cell or an edge has now.
Kind kindNow(const Plot& plot, Spot spot, Circumstances& circumstances);

} // namespace meikyu
