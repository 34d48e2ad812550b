#pragma once

#include "core/formats/Format.h"

#include <QCommandLineParser>

namespace meikyu::cli {

using Options = QList<QCommandLineOption>;

/// The options that describe an input file, taken by every command that reads one.
Options inputOptions();
/// The options that override a target's own.
Options exportOptions();
QCommandLineOption jsonOption();

/// One command's arguments, read as Meikyu's values. Anything malformed throws an Error.
class Arguments {
public:
    Arguments(const QStringList& words, const Options& options);

    QStringList operands() const { return parser_.positionalArguments(); }
    bool has(const QString& option) const { return parser_.optionNames().contains(option); }
    QString text(const QString& option) const
    {
        return has(option) ? parser_.value(option) : QString();
    }
    qint64 number(const QString& option, qint64 least, qint64 most) const;
    qint64 numberOr(const QString& option, qint64 fallback, qint64 least, qint64 most) const
    {
        return has(option) ? number(option, least, most) : fallback;
    }
    /// WxH.
    QSize size(const QString& option) const;

    DungeonOptions dungeonOptions() const;

    /// Reads the file named by the first operand.
    Project readProject() const;
    /// A target of the project, with the export options given.
    Target appliedTo(Target target, const Project& project) const;
    /// The format named by --to, or else by the extension of `path`. Null for a project.
    const Format* outputFormat(const QString& path) const;

private:
    QCommandLineParser parser_;
};

/// Reads X,Y[,FLOOR], which must be a cell of the dungeon.
Position parsePlace(const QString& text, const Dungeon& dungeon);

} // namespace meikyu::cli
