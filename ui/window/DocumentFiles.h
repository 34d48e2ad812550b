#pragma once

#include "core/formats/Format.h"
#include "ui/document/Examples.h"
#include "ui/window/Workspace.h"

namespace meikyu {

/// Opens and saves the document, asking the user wherever work could be lost.
/// Failures are thrown as Errors and leave the document as it was.
/// Each function that returns a bool returns false if the user cancels.
class DocumentFiles {
public:
    DocumentFiles(Workspace& workspace, QWidget* parent)
        : workspace_(workspace), document_(workspace.document), parent_(parent)
    {}

    /// Offers to save unsaved work before the document is replaced or closed.
    bool confirmDiscard();

    /// Opens a project, or imports any other format.
    bool open(const QString& path);
    void openExample(const Example& example);
    /// Shows the import dialog, and then opens, adds or pastes what it read.
    bool import(const Input& input);

    bool save();
    bool saveAs();

    /// The document's path without an extension, or where it would be saved.
    QString basePath() const;

private:
    bool openProject(const QString& path);

    void saveTo(const QString& path);

    Workspace& workspace_;
    Document& document_;
    QWidget* parent_;
};

} // namespace meikyu
