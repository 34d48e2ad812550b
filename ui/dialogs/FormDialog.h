#pragma once

#include <QDialog>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QWidget;

namespace meikyu {

class Background;

/// A dialog of labelled fields, with an optional preview beside them and OK and Cancel beneath.
/// Each field has an id, which is its object name.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    QSpinBox* addNumber(const char* id, const QString& label, int value, int least, int most);
    QLineEdit* addText(const char* id, const QString& label, const QString& value);
    QComboBox* addChoice(const char* id, const QString& label, const QStringList& choices = {});
    QCheckBox* addSwitch(const char* id, const QString& label, bool value);
    /// A line or two of plain, selectable text across the form.
    QLabel* addNote(const char* id, const QString& text = {});
    /// The same, for the caller to place.
    static QLabel* makeNote(const char* id);
    void addRow(const QString& label, QWidget* field);
    /// A field across the form.
    void addRow(QWidget* field);
    void setRowShown(QWidget* field, bool shown);

    void setPreview(QWidget* preview);
    QPushButton* addButton(const char* id, const QString& text);
    void setAcceptable(bool acceptable);
    /// Shows a progress bar whenever `background` has been busy for a while.
    void showProgressOf(const Background& background);

signals:
    /// Any field has changed.
    void edited();

private:
    QBoxLayout* body_;
    QBoxLayout* footer_;
    QFormLayout* form_;
    QDialogButtonBox* buttons_;
};

} // namespace meikyu
