#pragma once

#include <QKeyEvent>

namespace meikyu {

/// If `event` asks whether one of `keys` should go to the window's shortcuts, says no and returns
/// true.
inline bool claimsKey(QEvent& event, const QList<int>& keys)
{
    const bool claims = event.type() == QEvent::ShortcutOverride
                     && keys.contains(static_cast<QKeyEvent&>(event).key());
    if (claims)
        event.accept();
    return claims;
}

} // namespace meikyu
