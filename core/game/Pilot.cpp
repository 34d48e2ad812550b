#include "core/game/Pilot.h"

namespace meikyu {

using namespace engine;

std::optional<char> Pilot::nextKey(const Session& session)
{
    switch (session.mode()) {
    case ModeText: return '\r';
    case ModeFight: return KeyAttack;
    // A question that the path did not foresee comes of being too poor to pay.
    case ModeAsk: return char('0' + (step_.choices.isEmpty() ? 1 : step_.choices.takeFirst()));
    case ModeBag: {
        const char key = pending_.isEmpty() ? '\r' : pending_.front();
        pending_.remove(0, 1);
        return key;
    }
    case ModeMove: return hasMoved_ ? std::nullopt : std::optional(keyToMove(session));
    default: return std::nullopt;
    }
}

char Pilot::keyToMove(const Session& session)
{
    const proof::Passage& passage = *step_.passage;
    const Direction facing = session.party().facing;
    if (passage.heading && *passage.heading != facing)
        return clockwise(*passage.heading) == facing ? KeyLeft : KeyRight;
    hasMoved_ = true;
    if (passage.item) {
        pending_ = keysToUse(*passage.item, session);
        return KeyBag;
    }
    const Move move = moveOf(passage, plot_, session.storyState(plot_));
    return move == Move::Climb ? KeyClimb : move == Move::Open ? KeyAct : KeyForward;
}

QByteArray Pilot::keysToUse(int item, const Session& session)
{
    const State state = session.state();
    const auto place =
        std::count_if(state.bag, state.bag + item, [](Byte count) { return count > 0; });
    return QByteArray(place / BagPageLength, ' ') + char('1' + place % BagPageLength);
}

} // namespace meikyu
