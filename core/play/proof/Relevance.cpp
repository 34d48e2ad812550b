#include "core/play/proof/Relevance.h"

namespace meikyu::proof {

Relevance::Relevance(const Plot& plot) : plot_(plot), variables_(plot.variableCount())
{
    // Each variable that is found to matter may make more commands do so.
    for (std::optional<std::vector<bool>> before; before != variables_;) {
        before = variables_;
        plot.dungeon().forEachStoryEvent([&](Spot, const StoryEvent& event) {
            note(event.touch);
            note(event.enter);
            if (event.becomes)
                variables_[plot.flagNamed(event.becomes->flag)] = true;
        });
    }
}

bool Relevance::note(const Script& script)
{
    bool any = false;
    for (const Command& command : script)
        any |= note(command);
    return any;
}

bool Relevance::note(const Command& command)
{
    const std::optional<int> variable = plot_.variableOf(command);
    bool counts =
        command.verb == Verb::Go || command.verb == Verb::Stop || command.verb == Verb::End;
    for (const Branch& branch : command.branches)
        counts |= note(branch.script);
    // A change matters if its variable does. A test that matters makes its variable matter.
    if (variable && command.branches.isEmpty())
        counts = variables_[*variable];
    else if (variable && counts)
        variables_[*variable] = true;
    if (counts)
        commands_ << &command;
    return counts;
}

} // namespace meikyu::proof
