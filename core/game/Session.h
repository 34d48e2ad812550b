#pragma once

#include "core/game/GameBlock.h"
#include "core/pc8001/machine/Machine.h"
#include "core/play/story/StoryState.h"

namespace meikyu {

/// A game running on the built-in machine, as a tool sees it.
class Session {
public:
    /// Runs a machine for at least some T-states.
    using Runner = std::function<void(pc8001::Machine&, std::int64_t)>;

    /// Loads the block, and runs it as far as its title. A test may give another processor.
    explicit Session(const GameBlock& block, Runner runner = &pc8001::Machine::run);

    pc8001::Machine& machine() { return *machine_; }
    std::int64_t tStates() const { return machine_->cpu.tStates; }

    /// One of the engine's, such as engine::ModeMove.
    int mode() const { return read<engine::Byte>(engine::build().mode); }
    Position party() const;
    engine::State state() const { return read<engine::State>(engine::build().state); }
    /// The part of the state that the rules keep.
    StoryState storyState(const Plot& plot) const;
    /// The game takes it up when it next waits for a move.
    void setState(engine::State state);

    /// The game takes this up likewise.
    void moveParty(Position party);
    /// From now on it draws no picture and makes no pause, and so runs many times as fast.
    void stopWatching();

    QByteArray screen() const;
    /// What is in the message box, a line for each that has any.
    QString messages() const;

    /// Runs until the game waits for a key.
    void settle();
    /// Taps each key in turn, and lets the game settle after each.
    void press(QByteArrayView keys);
    /// Goes through the title and the introduction.
    void begin();

private:
    template <typename Record>
    Record read(int address) const
    {
        Record record{};
        std::memcpy(static_cast<void*>(&record), &machine_->cpu.memory[address], sizeof record);
        return record;
    }

    std::unique_ptr<pc8001::Machine> machine_;
    Runner run_;
};

bool isSet(const engine::State& state, int flag);
void setFlag(engine::State& state, int flag, bool value);

} // namespace meikyu
