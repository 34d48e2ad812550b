#pragma once

#include "core/model/Layout.h"

namespace meikyu {

inline constexpr int defaultAddress = 0xE000;
inline constexpr int maxLineNumber = 65529;

/// How a dungeon leaves Meikyu. Saved in the project.
struct ExportSettings {
    QString format = "bin"; ///< An id from the table of formats.
    QString path; ///< Where Export Again writes. Absolute in memory, relative in the project file.
    int address = defaultAddress;
    Layout layout = Layout::standard();
    std::optional<Layout> customLayout; ///< Kept while another layout is in use.
    std::optional<int> onlyFloor;
    int firstLine = 1000;
    int lineStep = 10;
    QString programPath; ///< A BASIC listing to put first on tapes. Stored like `path`.
    QString programEncoding;
    QString tapeName;
    bool packed = false; ///< Floors are compressed, and a Z80 routine unpacks one at a time.
    bool game = false;   ///< Tapes also hold the Z80 routine that draws, and a game to call it.

    /// A built-in layout, or this dungeon's custom one. Throws an Error if there is none such.
    Layout layoutNamed(const QString& id) const
    {
        return customLayout && id.compare(Layout::customId, Qt::CaseInsensitive) == 0
                 ? *customLayout
                 : Layout::named(id);
    }

    bool operator==(const ExportSettings&) const = default;
};

/// How play mode and the starter game roll for monsters. Saved in the project.
struct PlaySettings {
    /// Percent for each step into rare, common and frequent monsters.
    std::array<int, 3> chances{5, 15, 35};
    int seed = 1; ///< For play mode only.

    int chanceOn(Kind kind) const
    {
        return isPlainFloor(kind) && kind != Kind::Passage
                 ? chances[int(kind) - int(Kind::MonstersRare)]
                 : 0;
    }
    bool operator==(const PlaySettings&) const = default;
};

/// Reads an address as people write it: E000, &HE000, 0xE000, $E000 or E000h. Throws an Error.
int parseAddress(const QString& text);

} // namespace meikyu
