#pragma once

#include "core/formats/Format.h"
#include "ui/document/Document.h"

namespace meikyu {

/// Opens and saves the document, asking the user wherever work could be lost.
/// Failures are thrown as Errors and leave the document as it was.
/// Each function that returns a bool returns false if the user cancels.
class DocumentFiles {
public:
    DocumentFiles(Document& document, QWidget* parent) : document_(document), parent_(parent) {}

    /// Offers to save unsaved work before the document is replaced or closed.
    bool confirmDiscard();

    /// Opens a project, or imports any other format.
    bool open(const QString& path);
    void openExample(const QString& name);

    bool save();
    bool saveAs();

    /// The document's path without an extension, or where it would be saved.
    QString basePath() const;

private:
    bool openProject(const QString& path);
    bool import(const Input& input);
    void saveTo(const QString& path);

    Document& document_;
    QWidget* parent_;
    QString folder_;
};

} // namespace meikyu
