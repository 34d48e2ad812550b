#pragma once

#include "core/formats/Build.h"
#include "ui/window/DocumentFiles.h"

class QMainWindow;

namespace meikyu {

/// Adds to the project's targets and writes them, asking the user before a file could be lost.
/// Failures are thrown as Errors.
class DocumentExports {
public:
    DocumentExports(Document& document, DocumentFiles& files, QMainWindow* window)
        : document_(document), files_(files), window_(window)
    {}

    /// Asks what to export, and writes it. A file that is not yet a target becomes one.
    void exportAs(bool game);
    /// Shows a target's options, and writes it as they are left.
    void edit(int index);
    /// Writes every target, having asked about any that has no file yet.
    void exportAll();

    /// Opens the game's BASIC program in the user's editor. If there is none, first writes a
    /// starter and makes it the program of the game's tape.
    void editProgram();

private:
    QString linkStarter(std::optional<int> game);
    std::optional<Target> askAbout(Target target);
    /// Puts the target in the list: in place of the one for its file, or else of that at `index`.
    void keep(const Target& target, std::optional<int> index);
    void writeOne(const Target& target);
    /// `agreed` are the files that the user has just been asked about.
    bool mayDeliver(const Build& build, const QStringList& agreed);
    void deliverAll(const Build& build);

    Document& document_;
    DocumentFiles& files_;
    QMainWindow* window_;
};

} // namespace meikyu
