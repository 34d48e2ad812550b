#include "core/z80/Processor.h"

#include "tests/z80/Libz80ex.h"

#include <QRandomGenerator>

#include <gmock/gmock.h>

#include <memory>
#include <vector>

namespace meikyu::z80 {
namespace {

/// Ports that give a byte made from their address, and note what is sent to them.
struct NotingPorts final : Ports {
    Byte in(Word port) override { return Byte(port * 37 + (port >> 8)); }
    void out(Word port, Byte value) override { sent.emplace_back(port, value); }

    std::vector<std::pair<int, int>> sent;
};

/// Our processor and libz80ex, with the same memory, stepping side by side.
class Twins {
public:
    explicit Twins(QRandomGenerator& random)

    {
        for (Byte& byte : memory_)
            byte = Byte(random.generate());
        ours_.memory = memory_;
    }

    /// Values at the limits are where flags change, so they come more often than by chance.
    void shuffle(QRandomGenerator& random)
    {
        constexpr std::array<Byte, 8> limits{0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x99, 0xFF};
        const auto byte = [&] {
            return random.bounded(2) == 0 ? limits[random.bounded(8)] : Byte(random.generate());
        };
        for (const auto& [pair, name] : pairs) {
            ours_.*pair = {byte(), byte()};
            z80ex_set_reg(theirs_.get(), name, (ours_.*pair).word());
        }
        ours_.pc = Word(random.generate());
        z80ex_set_reg(theirs_.get(), regPC, ours_.pc);
    }

    /// Puts an instruction where both will run it next, and says how they differ afterwards.
    std::string run(const std::vector<Byte>& code)
    {
        for (size_t index = 0; index < code.size(); ++index)
            ours_.memory[Word(ours_.pc + index)] = memory_[Word(ours_.pc + index)] = code[index];
        ours_.tStates = 0;
        ours_.run(ourPorts_, 1);
        int time = 0;
        do
            time += z80ex_step(theirs_.get());
        while (z80ex_last_op_type(theirs_.get()) != 0);

        std::string differences;
        const auto compare = [&](const std::string& what, std::int64_t our, int their) {
            if (our != their)
                differences +=
                    what + ": " + std::to_string(our) + " is not " + std::to_string(their) + "; ";
        };
        const auto their = [&](Z80_REG_T name) { return z80ex_get_reg(theirs_.get(), name); };
        for (const auto& [pair, name] : pairs)
            compare("pair " + std::to_string(name), (ours_.*pair).word(), their(name));
        compare("PC", ours_.pc, their(regPC));
        compare("I", ours_.i, their(regI));
        compare("R", ours_.r(), (their(regR) & 0x7F) | (their(regR7) & 0x80));
        compare("IM", ours_.interruptMode, their(regIM));
        compare("IFF", ours_.iff1 + 2 * ours_.iff2, their(regIFF1) + 2 * their(regIFF2));
        compare("T-states", ours_.tStates, time);
        compare("ports", std::exchange(ourPorts_.sent, {}) == std::exchange(theirPorts_.sent, {}),
                1);
        return differences;
    }

    bool haveSameMemory() const { return ours_.memory == memory_; }

private:
    static constexpr std::pair<Pair Registers::*, Z80_REG_T> pairs[] = {
        {&Registers::af, regAF},       {&Registers::bc, regBC},       {&Registers::de, regDE},
        {&Registers::hl, regHL},       {&Registers::ix, regIX},       {&Registers::iy, regIY},
        {&Registers::sp, regSP},       {&Registers::otherAf, regAF_}, {&Registers::otherBc, regBC_},
        {&Registers::otherDe, regDE_}, {&Registers::otherHl, regHL_}};

    Processor ours_;
    NotingPorts ourPorts_;
    NotingPorts theirPorts_;
    std::array<Byte, 0x10000> memory_{};
    OtherZ80 theirs_ = libz80exOn(memory_.data(), theirPorts_);
};

TEST(Processor, AgreesWithLibz80exOnEveryInstruction)
{
    constexpr int triesEach = 100;
    QRandomGenerator random(8001);
    const auto twins = std::make_unique<Twins>(random);
    const std::vector<std::vector<Byte>> prefixes{{},     {0xCB},       {0xED},      {0xDD},
                                                  {0xFD}, {0xDD, 0xCB}, {0xFD, 0xCB}};
    for (const std::vector<Byte>& prefix : prefixes) {
        for (int opcode = 0; opcode < 256 * triesEach; ++opcode) {
            std::vector<Byte> code = prefix;
            if (prefix.size() == 2)
                code.push_back(Byte(random.generate()));
            code.push_back(Byte(opcode / triesEach));
            // A run of index prefixes is one instruction to libz80ex, and several to us.
            const auto isIndexPrefix = [](Byte byte) { return byte == 0xDD || byte == 0xFD; };
            if (isIndexPrefix(code.front()) && isIndexPrefix(code.back()) && prefix.size() < 2)
                continue;
            twins->shuffle(random);
            ASSERT_EQ(twins->run(code), "") << testing::PrintToString(code);
            // BIT 0,(HL) shows the inner register MEMPTR.
            ASSERT_EQ(twins->run({0xCB, 0x46}), "") << "after " << testing::PrintToString(code);
        }
        EXPECT_TRUE(twins->haveSameMemory()) << testing::PrintToString(prefix);
    }
}

} // namespace
} // namespace meikyu::z80
