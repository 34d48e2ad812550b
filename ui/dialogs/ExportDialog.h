#pragma once

#include "core/formats/Format.h"
#include "core/formats/Overwrite.h"
#include "ui/dialogs/FormDialog.h"
#include "ui/document/Background.h"

class QWidget;
class QPushButton;
class QBoxLayout;
class QLabel;
class QComboBox;
class QCheckBox;
class QSpinBox;

namespace meikyu {

class OutputView;
class PathField;

/// Edits one export target while showing the very text or bytes that it gives.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// Offers the formats for a game if the target is one. `basePath` is where to suggest exporting
    /// to, without an extension.
    ExportDialog(const Project& project, const Target& target, Home home, const QString& basePath,
                 QWidget* parent);

    /// Throws an Error if a field cannot be read.
    Target target() const;
    /// Closes only if the target's file may be written, having asked the user if need be.
    void accept() override;

private:
    void addFields(const QString& basePath);
    void addTapeFields(const QString& basePath);
    void editLayout();
    void offerLegends(const Legend& current);
    void editLegend();
    bool mayWrite(const Target& chosen);
    const Format& format() const;
    void matchExtensionToFormat();
    void matchFormatToExtension();
    void showFieldsInUse();
    void refresh();
    void showOutput(const Output& output);
    void showError(const Error& error);

    Project project_;
    Target target_; ///< As it was given, but for its custom layout and legend.
    Home home_;
    QComboBox* format_ = nullptr;
    PathField* path_ = nullptr;
    QLineEdit* address_ = nullptr;
    QComboBox* layout_ = nullptr;
    QComboBox* legend_ = nullptr;
    QPushButton* editLayout_ = nullptr;
    QList<Legend> legends_; ///< By the index of their items.
    QComboBox* floors_ = nullptr;
    QCheckBox* packed_ = nullptr;
    QCheckBox* kana_ = nullptr;
    QComboBox* engine_ = nullptr;
    QCheckBox* startsItself_ = nullptr;
    QSpinBox* firstLine_ = nullptr;
    QSpinBox* lineStep_ = nullptr;
    PathField* program_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QLineEdit* tapeName_ = nullptr;
    QBoxLayout* results_ = nullptr;
    QLabel* notes_;
    OutputView* output_;
    QPushButton* copy_;
    QString instructions_;
    Background background_;
};

} // namespace meikyu
