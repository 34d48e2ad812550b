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

Session::Session(const GameBlock& block) : machine_(std::make_unique<Machine>())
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
    StoryState result{.party = party(),
                      .bag = {now.bag, now.bag + plot.story().items.size()},
                      .isWon = mode() == ModeWon};
    for (int flag = 0; flag < plot.flags().size(); ++flag)
        result.flags.push_back(isSet(now, flag));
    return result;
}

void Session::setState(State state)
{
    state.wasChanged = 1;
    std::memcpy(&machine_->cpu.memory[build().state], &state, sizeof state);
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
        machine_->run(glance);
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
            machine_->run(glance);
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
