#pragma once

#include "core/formats/Format.h"
#include "ui/dialogs/OptionFields.h"
#include "ui/dialogs/SizeFields.h"
#include "ui/document/Background.h"

namespace meikyu {

class FloorPreview;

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
    /// All that one reading of the input found, whether or not it gave a map.
    struct Reading {
        bool isText = true;
        QStringList sections;
        QList<QSize> sizes; ///< Those that fit, if the input is a bare image.
        std::optional<Imported> imported;
        QString refusal;
    };

    static Reading read(Input input);

    QPushButton* addUse(const char* id, const QString& text, Use use);
    ReadOptions options() const;
    void refresh();
    void display(const Reading& reading);
    void offer(const Reading& reading);

    Input input_;
    QSize openSize_;
    QComboBox* format_;
    QComboBox* encoding_;
    QComboBox* section_;
    QComboBox* sizeChoice_;
    SizeFields size_;
    OptionFields has_;
    QComboBox* layout_;
    QComboBox* radix_;
    QLabel* notes_;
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
