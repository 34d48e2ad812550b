#include "core/game/Session.h"

#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/machine/Display.h"

namespace meikyu {
namespace {

using namespace engine;
using namespace pc8001;

/// Long enough for a game that waits to see a key.
constexpr int glance = 1'500;

} // namespace

Session::Session(const GameBlock& block, Runner runner)
    : machine_(std::make_unique<Machine>()), run_(std::move(runner))
{
    block.checkPlayable();
    machine_->boot(
        {reinterpret_cast<const z80::Byte*>(block.bytes.constData()), size_t(block.bytes.size())},
        build().origin, build().origin);
    settle();
}

Position Session::party() const
{
    const auto party = read<Party>(build().party);
    return {party.x, party.y, party.floor, Direction(party.facing)};
}

StoryState Session::storyState(const Plot& plot) const
{
    const State now = state();
    StoryState result{.party = party(), .isWon = mode() == ModeWon};
    for (int flag = 0; flag < plot.flags().size(); ++flag)
        result.values.push_back(std::uint8_t(isSet(now, flag)));
    result.values.insert(result.values.end(), now.bag, now.bag + plot.story().items.size());
    return result;
}

void Session::setState(State state)
{
    state.wasChanged = 1;
    std::memcpy(&machine_->cpu.memory[build().state], &state, sizeof state);
}

void Session::moveParty(Position party)
{
    const Party bytes{Byte(party.x), Byte(party.y), Byte(party.floor), Byte(party.facing)};
    std::memcpy(&machine_->cpu.memory[build().party], &bytes, sizeof bytes);
    setState(state());
}

void Session::stopWatching()
{
    machine_->cpu.memory[build().origin + build().code.size() + offsetof(Game, isWatched)] = 0;
}

QByteArray Session::screen() const
{
    return QByteArrayView(&machine_->cpu.memory[screenAddress], screenRows * bytesPerScreenRow)
        .toByteArray();
}

QString Session::messages() const
{
    const QByteArray memory = screen();
    QStringList lines;
    for (int row = MessageTop; row < MessageTop + int(MessageRows); ++row)
        lines << fromMachineText(memory.mid(row * bytesPerScreenRow + MessageLeft, MessageWidth)
                                     .replace('\0', ' '))
                     .trimmed();
    lines.removeAll(QString());
    return lines.join('\n');
}

void Session::settle()
{
    do
        run_(*machine_, glance);
    while (mode() == ModeBusy);
}

void Session::press(QByteArrayView keys)
{
    for (const char key : keys) {
        if (keyFor(key) == noKey)
            continue;
        const auto noticed = [this] { return read<Byte>(build().keysQueued); };
        machine_->setKey(keyFor(key), true);
        for (const Byte before = noticed(); noticed() == before;)
            run_(*machine_, glance);
        machine_->setKey(keyFor(key), false);
        settle();
    }
}

void Session::begin()
{
    while (mode() == ModeText)
        press("\r");
}

bool isSet(const State& state, int flag)
{
    return (state.flags[flag / 8] >> flag % 8 & 1) != 0;
}

void setFlag(State& state, int flag, bool value)
{
    if (isSet(state, flag) != value)
        state.flags[flag / 8] ^= Byte(1 << flag % 8);
}

} // namespace meikyu
