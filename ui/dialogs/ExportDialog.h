#pragma once

#include "core/formats/Format.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/document/Background.h"

namespace meikyu {

class OutputView;
class PathField;

/// Edits a dungeon's export settings while showing the very text or bytes that they give.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// Offers the formats for a game if the dungeon's settings ask for one. `basePath` is where to
    /// suggest exporting to, without an extension.
    ExportDialog(const Dungeon& dungeon, const QString& basePath, QWidget* parent);

    /// Throws an Error if a field cannot be read.
    ExportSettings settings() const;

    void accept() override;

private:
    void addFields(const QString& basePath);
    void addTapeFields(const QString& basePath);
    void editLayout();
    const Format& format() const;
    void matchExtensionToFormat();
    void matchFormatToExtension();
    void refresh();
    void showOutput(const Output& output);
    void showError(const Error& error);

    Dungeon dungeon_;
    QString confirmedPath_;
    QComboBox* format_ = nullptr;
    PathField* path_ = nullptr;
    QLineEdit* address_ = nullptr;
    QComboBox* layout_ = nullptr;
    QComboBox* floors_ = nullptr;
    QCheckBox* packed_ = nullptr;
    QSpinBox* firstLine_ = nullptr;
    QSpinBox* lineStep_ = nullptr;
    PathField* program_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QLineEdit* tapeName_ = nullptr;
    QLabel* notes_;
    OutputView* output_;
    QPushButton* copy_;
    Background background_;
};

} // namespace meikyu
