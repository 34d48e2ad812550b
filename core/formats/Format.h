#pragma once

#include "core/formats/Project.h"
#include "core/import/Section.h"

#include <span>

namespace meikyu {

struct Imported {
    Project project;
    QStringList notes; ///< What was passed over or assumed.
};

/// What a format is given to write.
struct Export {
    Dungeon dungeon;              ///< Only the floors that the target asks for.
    Target target;                ///< Packed, a game, or with a legend only if the format can be.
    std::optional<Input> program; ///< The listing that the target names, if the format carries one.
    Progress progress;
    bool leavesStoryOut = false; ///< The project has a story, but `dungeon` is without it.

    bool usesEngine() const { return target.engine == GameEngine::Z80; }
};

struct Output {
    QByteArray bytes;
    QStringList notes;                        ///< What the user should know about the result.
    QList<std::pair<QString, int>> addresses; ///< Of the block of memory written, by name.
    QString instructions;                     ///< For loading a tape.

    /// The notes, and last the instructions.
    QStringList allNotes() const
    {
        return instructions.isEmpty() ? notes : notes + QStringList(instructions);
    }
};

struct Format {
    enum Trait {
        Text = 1,          ///< The bytes are text.
        Numbered = 2,      ///< It has BASIC line numbers.
        Tape = 4,          ///< It can carry a BASIC program too.
        CellsOnly = 8,     ///< It has no room for thin walls or events.
        Packable = 16,     ///< It can hold packed floors.
        GameOnly = 32,     ///< It is for a game, as a tape can be too.
        Bare = 64,         ///< It does not say how large a floor is.
        TakesLegend = 128, ///< It can be written in a legend's values.
        EngineOnly = 256,  ///< It is always a game on the engine.
    };

    const char* id;
    const char* name; ///< Untranslated.
    const char* extension;
    int traits;
    Output (*write)(const Export&);
    /// The memory that the export takes on the machine, with any BASIC that must lie beneath it.
    /// The engine has its own rule, so this is not asked of a game on that.
    pc8001::Load (*load)(const Export&);
    /// The parts of a file that may be maps. Null if the format is only written.
    Sections (*sections)(const Input&) = nullptr;

    bool has(Trait trait) const { return (traits & trait) != 0; }
    bool suitsGames() const { return has(Tape) || has(GameOnly); }
    bool isReadable() const { return sections != nullptr; }
};

/// The one table of formats, which feeds the command line, the dialogs and the help.
std::span<const Format> allFormats();

/// Null if there is none such.
const Format* findFormat(const QString& id);
/// Throws an Error that lists the ids.
const Format& formatNamed(const QString& id);
/// The first format with the path's extension, in any letter case; null if there is none.
const Format* formatForPath(const QString& path);

} // namespace meikyu
