#pragma once

#include "core/import/Legend.h"
#include "core/pc8001/Placement.h"

namespace meikyu {

enum class GameEngine : std::uint8_t { Basic, Z80 };
/// In that order.
inline QStringList gameEngineIds()
{
    return {"basic", "z80"};
}

/// One file that a project exports: a format, a path, and the options of that format.
struct Target {
    QString format = "bin"; ///< An id from the table of formats, unless a later Meikyu wrote it.
    QString path; ///< Absolute, or empty until one is chosen. Relative in the project file.
    int address = pc8001::defaultAddress;
    Layout layout = Layout::standard();
    std::optional<Layout> customLayout; ///< Kept while another layout is in use.
    Legend legend; ///< The game's own values, to write in place of Meikyu's bytes.
    std::optional<int> onlyFloor;
    int firstLine = 1000;
    int lineStep = 10;
    QString programPath; ///< A BASIC listing to put first on tapes. Stored like `path`.
    QString programEncoding;
    QString tapeName;
    bool packed = false; ///< Floors are compressed, and a Z80 routine unpacks one at a time.
    bool game = false;   ///< Tapes also hold the Z80 routine that draws, and a game to call it.
    bool kana = false;   ///< A new starter's messages are in Japanese.
    /// What runs a game. Unless this says, it is the Z80 engine for a story, and otherwise BASIC.
    std::optional<GameEngine> engine;
    bool startsItself = false; ///< A tape of the engine types its own G command.
    UnknownMembers unknown;

    /// False if its format is none of this Meikyu's. It is then only kept, with all its members.
    bool isKnown() const;
    /// The name of its file, or else the id of its format.
    QString title() const;
    pc8001::Placement placement() const { return {address, layout, packed}; }
    /// A built-in layout, or this target's custom one. Throws an Error if there is none such.
    Layout layoutNamed(const QString& id) const;

    bool operator==(const Target&) const = default;
};

} // namespace meikyu
