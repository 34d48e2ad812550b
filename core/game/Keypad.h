#pragma once

#include "core/pc8001/machine/Machine.h"

namespace meikyu {

/// Gives a running game the keys of a modern keyboard or a touch screen, one at a time, as it
/// becomes ready for them. The editor and the web page share it, so it uses no Qt or allocation.
class Keypad {
public:
    // The codes that the PC-8001 has for its own cursor keys.
    static constexpr char right = '\x1C';
    static constexpr char left = '\x1D';
    static constexpr char up = '\x1E';
    static constexpr char down = '\x1F';

    /// `modeAddress` is where the engine says what it waits for.
    Keypad(pc8001::Machine& machine, int modeAddress) : machine_(machine), modeAddress_(modeAddress)
    {}

    /// While the party walks, the arrows step and turn, and RETURN acts. A key that repeats counts
    /// only if the game is idle. False for a key that means nothing now.
    bool press(char character, bool isRepeat = false);
    /// Runs the machine, holding down the next key if the game is ready for it.
    void run(std::int64_t tStates);

    /// The last thing that the game waited for.
    int lastMode() const { return lastMode_; }
    /// True once the game has taken every key, and waits for another.
    bool isIdle() const;

private:
    /// Enough for the longest password, pasted.
    static constexpr int capacity = 512;

    int mode() const { return machine_.cpu.memory[modeAddress_]; }

    pc8001::Machine& machine_;
    int modeAddress_;
    int lastMode_ = 0;
    pc8001::Key held_ = pc8001::noKey;
    std::array<char, capacity> queue_{};
    int first_ = 0;
    int count_ = 0;
};

} // namespace meikyu
