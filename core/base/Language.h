#pragma once

#include <QLocale>

namespace meikyu {

/// The resource that holds the Japanese translation.
inline constexpr QLatin1StringView japaneseTranslation(":/translations/meikyu_ja.qm");

/// True if the user's first choice of language is Japanese. Meikyu speaks English otherwise.
inline bool systemPrefersJapanese()
{
    return QLocale::system().uiLanguages().value(0).startsWith("ja");
}

} // namespace meikyu
