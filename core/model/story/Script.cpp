#include "core/model/story/Script.h"

namespace meikyu {

bool Branch::operator==(const Branch& other) const = default;

Command Command::then(const Script& first, const Script& otherwise) const
{
    Command command = *this;
    command.branches = {Branch{first}, Branch{otherwise}};
    return command;
}

void forEachCommand(const Script& script, const std::function<void(const Command&)>& visit)
{
    for (const Command& command : script) {
        visit(command);
        for (const Branch& branch : command.branches)
            forEachCommand(branch.script, visit);
    }
}

void changeCommands(Script& script, const std::function<bool(Command&)>& change)
{
    Script kept;
    for (Command command : std::as_const(script)) {
        for (Branch& branch : command.branches)
            changeCommands(branch.script, change);
        if (change(command))
            kept << command;
    }
    script = kept;
}

int nestingOf(const Script& script)
{
    int deepest = 0;
    for (const Command& command : script) {
        deepest = std::max(deepest, 1);
        for (const Branch& branch : command.branches)
            deepest = std::max(deepest, 1 + nestingOf(branch.script));
    }
    return deepest;
}

} // namespace meikyu
