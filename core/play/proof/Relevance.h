#pragma once

#include "core/play/story/Plot.h"

#include <QSet>

#include <vector>

namespace meikyu::proof {

/// Forgets what nothing tests. A command matters if it can move or stop the party, end the game, or
/// change a variable that matters; a variable matters if a kind or such a command depends on it.
/// No play can tell whether the rest ran, so the proof passes them over.
class Relevance {
public:
    explicit Relevance(const Plot& plot);

    bool matters(const Command& command) const { return commands_.contains(&command); }
    bool matters(int variable) const { return variables_[variable]; }

private:
    /// Notes those of its commands that matter, as far as is known, and says whether there are any.
    bool note(const Script& script);
    bool note(const Command& command);

    const Plot& plot_;
    QSet<const Command*> commands_;
    std::vector<bool> variables_;
};

} // namespace meikyu::proof
