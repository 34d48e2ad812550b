#include "core/game/Bytecode.h"

#include "core/base/Bytes.h"
#include "core/game/GameText.h"

namespace meikyu {
namespace {

using namespace engine;

/// Writes one script for an address.
class Coder {
public:
    Coder(DataPool& pool, int origin) : pool_(pool), origin_(origin) {}

    void forbidItemsInFights() { fightOptions_ = 0; }

    QByteArray finished() const { return bytes_ + char(OpDone); }

    Coder& byte(int value)
    {
        bytes_ += char(value);
        return *this;
    }
    Coder& word(int value)
    {
        bytes_ += littleEndian(value);
        return *this;
    }
    Coder& go(Position place) { return byte(OpGo).byte(place.x).byte(place.y).byte(place.floor); }

    /// Leaves room for an address, which `land` fills in.
    qsizetype leap()
    {
        word(0);
        return bytes_.size() - 2;
    }
    void land(qsizetype leap) { bytes_.replace(leap, 2, littleEndian(origin_ + bytes_.size())); }

    void write(const Plot& plot, const Script& script)
    {
        for (const Command& command : script)
            write(plot, command);
    }

private:
    void write(const Plot& plot, const Command& command)
    {
        const int subject = plot.subjectOf(command);
        // Any count past the most that can be held acts alike.
        const int count = std::min(command.number, maxHeld + 1);
        switch (command.verb) {
        case Verb::Say: byte(OpSay).word(pool_.addText(command.text)); break;
        case Verb::End: byte(OpEnd).word(pool_.addText(command.text)); break;
        case Verb::Ask: ask(plot, command); break;
        case Verb::IfHas: byte(OpIfHas).byte(subject).byte(count); break;
        case Verb::IfFlag: byte(OpIfFlag).word(subject); break;
        case Verb::IfHeading: byte(OpIfHeading).byte(command.number); break;
        case Verb::Once: byte(OpUnlessFlag).word(subject); break;
        case Verb::Pay: byte(OpPay).word(command.number); break;
        case Verb::Give: byte(OpGive).byte(subject).byte(count); break;
        case Verb::Take: byte(OpTake).byte(subject).byte(count); break;
        case Verb::Set: byte(OpSet).word(subject); break;
        case Verb::Clear: byte(OpClear).word(subject); break;
        case Verb::Gold:
            byte(command.number < 0 ? OpLoseGold : OpGainGold).word(std::abs(command.number));
            break;
        case Verb::Hurt: byte(OpHurt).word(command.number); break;
        case Verb::Heal: byte(OpHeal).word(command.number); break;
        case Verb::Turn: turn(Turn(command.number)); break;
        case Verb::Go: go(command.place); break;
        case Verb::Fight: byte(OpFight).byte(subject).byte(fightOptions_); break;
        case Verb::Stop: byte(OpStop); break;
        }
        if (infoOf(command.verb).forks)
            fork(plot, command);
    }

    /// The two branches that follow a test.
    void fork(const Plot& plot, const Command& command)
    {
        const qsizetype ifFails = leap();
        write(plot, command.branches[0].script);
        if (command.verb == Verb::Once)
            byte(OpSet).word(plot.subjectOf(command));
        const Script& otherwise = command.branches[1].script;
        if (otherwise.isEmpty()) {
            land(ifFails);
            return;
        }
        const qsizetype past = byte(OpJump).leap();
        land(ifFails);
        write(plot, otherwise);
        land(past);
    }

    void ask(const Plot& plot, const Command& command)
    {
        qsizetype width = 0;
        for (const Branch& choice : command.branches)
            width = std::max(width, oneLine(choice.label).size());
        byte(OpAsk)
            .word(pool_.addText(command.text))
            .byte(int(width))
            .byte(int(command.branches.size()));
        QList<qsizetype> starts;
        for (const Branch& choice : command.branches)
            starts << word(pool_.addLine(choice.label, WindowTextWidth)).leap();
        QList<qsizetype> ends;
        for (const Branch& choice : command.branches) {
            land(starts.takeFirst());
            write(plot, choice.script);
            if (!starts.isEmpty())
                ends << byte(OpJump).leap();
        }
        for (const qsizetype end : ends)
            land(end);
    }

    void turn(Turn how)
    {
        if (how == Turn::Random)
            byte(OpSpin);
        else if (const std::optional<Direction> point = pointOf(how))
            byte(OpFace).byte(int(*point));
        else
            byte(OpTurn).byte(int(how));
    }

    DataPool& pool_;
    int origin_;
    QByteArray bytes_;
    int fightOptions_ = CanUseItems;
};

int addCode(DataPool& pool, const std::function<void(Coder&)>& write)
{
    return pool.addAt(Use::Scripts, [&](int origin) {
        Coder coder(pool, origin);
        write(coder);
        return coder.finished();
    });
}

} // namespace

int addScript(DataPool& pool, const Plot& plot, const Script& script)
{
    // To the proof, an item is used up only between steps. So where a script asks after one that
    // heals, the party must not be able to use it in the middle.
    bool testsHealingItem = false;
    forEachCommand(script, [&](const Command& command) {
        testsHealingItem |=
            command.verb == Verb::IfHas
            && plot.story().items[plot.subjectOf(command)].effect == Item::Effect::Heals;
    });
    return addCode(pool, [&](Coder& coder) {
        if (testsHealingItem)
            coder.forbidItemsInFights();
        coder.write(plot, script);
    });
}

int addPlainChest(DataPool& pool, int flag, int gold)
{
    return addCode(pool, [&](Coder& coder) {
        const qsizetype past = coder.byte(OpUnlessFlag).word(flag).leap();
        coder.byte(OpGainGold).word(gold).byte(OpSet).word(flag).land(past);
    });
}

int addFixedWarp(DataPool& pool, Position target)
{
    return addCode(pool, [&](Coder& coder) { coder.go(target); });
}

} // namespace meikyu
