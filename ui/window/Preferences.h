#pragma once

#include <QSettings>
#include <QStringList>

// The user's habits, which belong to no project.

namespace meikyu {

/// One remembered value.
template <typename Value>
struct Preference {
    const char* key;

    Value get() const { return QSettings().value(key).template value<Value>(); }
    void set(const Value& value) const { QSettings().setValue(key, value); }
};

namespace preferences {

/// "en", "ja", or empty for the system's.
inline constexpr Preference<QString> language{"language"};
/// "light", "dark", or empty for the system's.
inline constexpr Preference<QString> theme{"theme"};
/// The preview is the PC-8001's screen.
inline constexpr Preference<bool> machineMode{"machineMode"};
inline constexpr Preference<bool> countsFromBottom{"countsFromBottom"};
inline constexpr Preference<bool> showsNotes{"showsNotes"};
inline constexpr Preference<QStringList> recentFiles{"recentFiles"};
inline constexpr Preference<QByteArray> windowGeometry{"window/geometry"};
inline constexpr Preference<QByteArray> windowLayout{"window/layout"};
inline constexpr Preference<QString> lastFile{"last/file"};
inline constexpr Preference<QVariantMap> lastView{"last/view"};

} // namespace preferences
} // namespace meikyu
