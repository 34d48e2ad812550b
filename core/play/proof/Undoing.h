#pragma once

#include "core/play/proof/Districts.h"

namespace meikyu::proof {

/// Says which exits the party is sure to be able to undo, whatever it has or has not picked up.
/// For that it first finds which values each variable can have in each district: past a locked
/// door, for one, the door is open.
class Undoing {
public:
    Undoing(const Plot& plot, const Districts& districts, Budget& budget);

    using Exit = Districts::Exit;

    /// False if no play can take it.
    bool isPossible(const Passage& passage) const { return !before(passage).empty(); }
    /// Free steps lead back. If it changes a variable, they lead forth again as well.
    bool canWalkBack(const Exit& exit) const;
    /// It changes variables, and the party can come back and change them back: a lever.
    bool isToggle(const Exit& exit) const;

private:
    /// What each variable may be. It is empty for what cannot happen.
    using Knowledge = std::vector<ValueSet>;

    Knowledge before(const Passage& passage) const;
    /// True if steps that are sure to be open lead from one district to the other, and leave what
    /// is known as `wanted`. They may change only the variables in which that differs.
    bool leads(int from, const Knowledge& known, int to, const Knowledge& wanted) const;

    const Districts& districts_;
    Budget& budget_;
    std::vector<Knowledge> known_; ///< By district.
};

} // namespace meikyu::proof
