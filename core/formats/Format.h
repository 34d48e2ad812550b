#pragma once

#include "core/model/Image.h"

#include <span>

namespace meikyu {

/// What the user says about a file that does not describe itself.
struct ReadOptions {
    QString format; ///< Empty: decided from the file.
    std::optional<QSize> size;
    std::optional<Layout> layout;
    QString encoding; ///< Empty: UTF-8, or what a byte-order mark says.
};

/// A file to read.
struct Input {
    QByteArray bytes;
    QString path; ///< Empty if the bytes are not from a file.
    ReadOptions options;
};

struct Imported {
    Dungeon dungeon;
    QStringList notes; ///< What was passed over or assumed.
};

struct WriteOptions {
    QString path; ///< Where the bytes will go. Empty if not to a file.
};

struct Output {
    QByteArray bytes;
    QStringList notes; ///< What the user should know about the result.
};

struct Format {
    enum Trait {
        Text = 1,     ///< The bytes are text.
        Numbered = 2, ///< It has BASIC line numbers.
    };

    const char* id;
    const char* name; ///< Untranslated.
    const char* extension;
    int traits;
    Imported (*read)(const Input&); ///< Null if the format is only written.
    Output (*write)(const Dungeon&, const WriteOptions&);

    bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// The one table of formats, which feeds the command line, the dialogs and the help.
std::span<const Format> allFormats();

const Format& projectFormat();
/// Throws an Error that lists the ids.
const Format& formatNamed(const QString& id);
/// The first format with the path's extension, in any letter case; null if there is none.
const Format* formatForPath(const QString& path);
/// The format named in the options, or else the one that the file shows. Throws an Error.
const Format& formatOf(const Input& input);

/// Reads a dungeon. Throws an Error placed in the input's file.
Imported readDungeon(const Input& input);
/// The bytes of a dungeon in `format`, by the dungeon's export settings. Throws an Error.
Output writeDungeon(const Dungeon& dungeon, const Format& format, const WriteOptions& options = {});

/// The bytes that the dungeon's export settings ask for, in the format that they name.
Output exportDungeon(const Dungeon& dungeon);

} // namespace meikyu
