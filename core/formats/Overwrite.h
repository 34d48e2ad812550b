#pragma once

#include "core/formats/Project.h"
#include "core/formats/Receipts.h"

// What an export may write over. Some files it never replaces; others only with the user's consent.

namespace meikyu {

/// Where a project lives, and what it has written from there.
struct Home {
    QString projectPath; ///< Empty if the project has never been saved.
    Receipts receipts = Receipts::ofUnsaved();

    static Home of(const QString& projectPath)
    {
        return {projectPath, Receipts::ofProject(projectPath)};
    }
};

/// True if the file exists, and one of the project's targets names it as its program.
bool isProgramOf(const Project& project, const QString& path);
/// True if the file can be read, and holds just these bytes.
bool holds(const QString& path, const QByteArray& bytes);
/// True if the file is a starter that its author has edited.
bool isEditedStarter(const QString& path);

/// Throws an Error if the target's file is the project's own, a program that it names, or an edited
/// starter. A new starter replaces nothing but an unedited one.
void checkMayWrite(const Target& target, const Project& project, const QString& projectPath);

/// True if writing at `path` would lose a file that this project did not write on this computer, or
/// that has changed since. A file that already holds `bytes` loses nothing.
bool wouldLoseAFile(const QString& path, const Home& home,
                    const std::optional<QByteArray>& bytes = {});

/// True if `path` leads out of the folder of a saved project.
bool isAwayFromHome(const QString& path, const Home& home);

} // namespace meikyu
