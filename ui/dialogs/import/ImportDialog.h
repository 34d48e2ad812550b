#pragma once

#include "core/formats/Format.h"
#include "ui/dialogs/OptionFields.h"
#include "ui/dialogs/SizeFields.h"
#include "ui/document/Background.h"
#include "ui/document/ImportReading.h"

class QComboBox;
class QPushButton;
class QWidget;

namespace meikyu {

class FloorPreview;
class SectionStrip;
class SourceEdit;
class ValueTable;

/// Draws what a file or pasted text reads as, while the user says what it does not say itself.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// What the user wants done with the map.
    enum class Use : std::uint8_t { Open, AddFloors, Paste };

    /// `open` is the dungeon that floors could be added to, and whose custom layout is offered.
    ImportDialog(Input input, const Project& open, QWidget* parent);

    /// Valid once the dialog has been accepted.
    const Project& project() const { return *project_; }
    Use use() const { return use_; }

    void accept() override;

private:
    QWidget* makeViews();

    ValueTable* addValueTable();
    QPushButton* addUse(const char* id, const QString& text, Use use);
    ReadOptions options() const;
    void refresh();
    void display(const ImportReading& reading);
    void offer(const ImportReading& reading);

    Input input_;
    QSize openSize_;
    QComboBox* meaning_;
    ValueTable* values_;
    QComboBox* format_;
    QComboBox* encoding_;
    QComboBox* sizeChoice_;
    SizeFields size_;
    OptionFields has_;
    QComboBox* layout_;
    QComboBox* radix_;
    QLabel* notes_;
    SectionStrip* sections_;
    SourceEdit* source_;
    FloorPreview* preview_;
    QPushButton* addFloors_;
    QPushButton* paste_;

    std::optional<Project> project_;
    QList<QSize> offeredSizes_;
    Use use_ = Use::Open;
    bool acceptWhenRead_ = false;
    Background background_;
};

} // namespace meikyu
