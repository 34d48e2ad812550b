#include "core/z80/pack/PackFloor.h"

#include "core/z80/pack/PackRangeCoder.h"

#include <bitset>

namespace meikyu::z80::pack {
namespace {

/// The T-states of the slowest way through each part of resources/z80/unpack.asm.
namespace ticks {

constexpr int row = 90;
constexpr std::array<int, FieldCount> field{96, 95, 508, 1017};
constexpr int newPair = 110;
constexpr int guess = 79;
constexpr int search = 81;
constexpr int searchStep = 21;
constexpr int passOver = 18;
constexpr int yes = 122;
constexpr int no = 145;
constexpr int outcome = 198;
constexpr int refusal = 85;
constexpr int bit = 50;

} // namespace ticks

/// Codes fields by the steps that the unpacker will take, and adds up their time.
class FieldCoder {
public:
    void put(const Sample& sample, const Model& model)
    {
        std::bitset<clue::numberCount> refused;
        for (const Guess& guess : model) {
            const int guessed = sample.clues[guess.clue];
            tStates_ += ticks::guess;
            if (refused.any())
                tStates_ += ticks::search + ticks::searchStep * int(refused.count());
            if (refused[guessed]) {
                tStates_ += ticks::passOver;
                continue;
            }
            putOutcome(guessed == sample.value, oddsFor(sample.clues, guess.tree));
            if (guessed == sample.value)
                return;
            refused.set(guessed);
            tStates_ += ticks::refusal;
        }
        spell(sample.value);
    }

    void spend(int tStates) { tStates_ += tStates; }

    CodedFloor finish()
    {
        const qint64 tStates = tStates_ + ticks::bit * coder_.bitCount();
        return {coder_.finish(), tStates};
    }

private:
    Odds oddsFor(const Clues& clues, const Tree& tree)
    {
        const Tree* node = &tree;
        for (; !node->isLeaf(); node = &node->branchFor(clues))
            tStates_ += node->question.holds(clues) ? ticks::yes : ticks::no;
        return node->odds;
    }

    void putOutcome(bool hit, Odds odds)
    {
        coder_.put(hit, odds);
        tStates_ += ticks::outcome;
    }

    /// A miss stands for a 1.
    void spell(int value)
    {
        tStates_ += ticks::guess;
        for (int place = 8; place > 0; place /= 2)
            putOutcome((value & place) == 0, Odds());
    }

    RangeCoder coder_;
    qint64 tStates_ = 0;
};

} // namespace

CodedFloor codeFloor(const QByteArray& floor, QSize size, const Models& models)
{
    FieldCoder coder;
    coder.spend(ticks::row * size.height());
    forEachSample(floor, size, [&](Field field, const Sample& sample) {
        coder.spend(ticks::field[field]);
        if (field == CellColour && sample.value != sample.clues[clue::LikelyColour])
            coder.spend(ticks::newPair);
        coder.put(sample, models[field]);
    });
    return coder.finish();
}

} // namespace meikyu::z80::pack
