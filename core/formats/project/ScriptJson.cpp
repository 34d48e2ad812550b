#include "core/formats/project/ScriptJson.h"

#include "core/formats/Json.h"

#include <QJsonArray>

namespace meikyu {
namespace {

const QStringList& turnIds()
{
    static const QStringList ids{"random", "right", "back",  "left",
                                 "north",  "east",  "south", "west"};
    return ids;
}

Direction readDirection(const JsonNode& node)
{
    return Direction(node.oneOf(turnIds().mid(int(Turn::North))));
}

Position readPlace(const JsonNode& node, const ScriptScope& scope)
{
    return Position::at(readPoint(node, scope), node["floor"].number(1, scope.floorCount) - 1);
}

QString readFlag(const JsonNode& node)
{
    if (node.text().isEmpty())
        throw node.error(Tr::tr("a flag needs a name."));
    return node.text();
}

/// The object that has the verb's member: the command itself, or its test.
JsonNode holderOf(const JsonNode& command, const VerbInfo& info)
{
    return info.isTest ? command["if"] : command;
}

const VerbInfo& readVerb(const JsonNode& node)
{
    QList<const VerbInfo*> found;
    QStringList ids;
    for (const VerbInfo& info : verbTable) {
        ids << (info.isTest ? QString("if.") : QString()) + info.id;
        if (holderOf(node, info)[info.id].exists())
            found << &info;
    }
    if (found.size() != 1)
        throw node.error(
            Tr::tr("a command needs exactly one of these members: %1.").arg(ids.join(", ")));
    return *found.first();
}

void readOperand(Command& command, const JsonNode& holder, const ScriptScope& scope)
{
    const VerbInfo& info = infoOf(command.verb);
    const JsonNode node = holder[info.id];
    switch (info.operand) {
    case Operand::Text: command.text = node.text(); break;
    case Operand::Item: command.number = holder["count"].numberOr(1, 0, maxAmount); [[fallthrough]];
    case Operand::Monster: command.text = readId(node, info.operand, scope); break;
    case Operand::Flag: command.text = readFlag(node); break;
    case Operand::Amount:
        command.number = node.number(leastAmountOf(command.verb), maxAmount);
        break;
    case Operand::Heading: command.number = int(readDirection(node)); break;
    case Operand::Turn: command.number = node.oneOf(turnIds()); break;
    case Operand::Place: command.place = readPlace(node, scope); break;
    case Operand::None:
        if (command.verb == Verb::Stop && !node.flag())
            throw node.error(Tr::tr("true is needed here."));
    }
}

const char* firstBranchId(Verb verb)
{
    return verb == Verb::Once ? "once" : "then";
}

Script readScript(const JsonNode& list, const ScriptScope& scope, int depth);

QList<Branch> readChoices(const JsonNode& list, const ScriptScope& scope, int depth)
{
    QList<Branch> choices;
    for (const JsonNode& node : list.items(1, maxChoices))
        choices << Branch{readScript(node["do"], scope, depth), node["label"].text(),
                          node.unasked()};
    return choices;
}

Script readScript(const JsonNode& list, const ScriptScope& scope, int depth)
{
    Script script;
    for (const JsonNode& node : list.itemsIfAny()) {
        if (depth > maxNesting)
            throw node.error(
                Tr::tr("commands are nested deeper than the limit of %1.").arg(maxNesting));
        const VerbInfo& info = readVerb(node);
        Command command{info.verb};
        readOperand(command, holderOf(node, info), scope);
        if (info.forks)
            command.branches = {{readScript(node[firstBranchId(info.verb)], scope, depth + 1)},
                                {readScript(node["else"], scope, depth + 1)}};
        else if (info.verb == Verb::Ask)
            command.branches = readChoices(node["choices"], scope, depth + 1);
        command.unknown = node.unasked();
        script << command;
    }
    return script;
}

QJsonValue operandJson(const Command& command)
{
    switch (infoOf(command.verb).operand) {
    case Operand::None: return true;
    case Operand::Amount: return command.number;
    case Operand::Heading: return directionId(Direction(command.number));
    case Operand::Turn: return turnIds().at(command.number);
    case Operand::Place: return placeJson(command.place);
    default: return command.text;
    }
}

QJsonArray scriptJson(const Script& script)
{
    QJsonArray list;
    for (const Command& command : script) {
        const VerbInfo& info = infoOf(command.verb);
        QJsonObject json{{info.id, operandJson(command)}};
        if (info.operand == Operand::Item && command.number != 1)
            json["count"] = command.number;
        if (info.isTest)
            json = {{"if", json}};
        if (info.forks) {
            json[firstBranchId(info.verb)] = scriptJson(command.branches[0].script);
            if (!command.branches[1].script.isEmpty())
                json["else"] = scriptJson(command.branches[1].script);
        } else if (info.verb == Verb::Ask) {
            QJsonArray choices;
            for (const Branch& choice : command.branches)
                choices << withUnknown({{"label", choice.label}, {"do", scriptJson(choice.script)}},
                                       choice.unknown);
            json["choices"] = choices;
        }
        list << withUnknown(json, command.unknown);
    }
    return list;
}

Kind readKind(const JsonNode& node)
{
    QStringList ids;
    for (const KindInfo& info : kindTable)
        ids << info.id;
    return kindTable[node.oneOf(ids)].kind;
}

} // namespace

QPoint readPoint(const JsonNode& node, const ScriptScope& scope)
{
    return {node["x"].number(0, scope.size.width() - 1),
            node["y"].number(0, scope.size.height() - 1)};
}

Position readPosition(const JsonNode& node, const ScriptScope& scope)
{
    const Direction facing =
        node["facing"].exists() ? readDirection(node["facing"]) : Direction::North;
    return readPlace(node, scope).turnedTo(facing);
}

QString readId(const JsonNode& node, Operand sort, const ScriptScope& scope)
{
    const QString id = node.text();
    if (sort == Operand::Item && indexOfId(scope.story.items, id) < 0)
        throw node.error(Tr::tr("the story has no item \"%1\".").arg(id));
    if (sort == Operand::Monster && indexOfId(scope.story.monsters, id) < 0)
        throw node.error(Tr::tr("the story has no monster \"%1\".").arg(id));
    return id;
}

StoryEvent readStoryEvent(const JsonNode& node, const ScriptScope& scope)
{
    StoryEvent event{readScript(node["touch"], scope, 1), readScript(node["enter"], scope, 1)};
    if (const JsonNode becomes = node["becomes"]; becomes.exists())
        event.becomes = {readKind(becomes["kind"]), readFlag(becomes["while"])};
    return event;
}

QJsonObject storyEventJson(const StoryEvent& event)
{
    QJsonObject json;
    if (!event.touch.isEmpty())
        json["touch"] = scriptJson(event.touch);
    if (!event.enter.isEmpty())
        json["enter"] = scriptJson(event.enter);
    if (event.becomes)
        json["becomes"] =
            QJsonObject{{"kind", infoOf(event.becomes->kind).id}, {"while", event.becomes->flag}};
    return json;
}

} // namespace meikyu
