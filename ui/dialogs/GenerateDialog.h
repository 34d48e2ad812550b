#pragma once

#include "core/generate/Generate.h"
#include "ui/dialogs/OptionFields.h"
#include "ui/dialogs/SizeFields.h"
#include "ui/document/Background.h"

class QSlider;
class QCheckBox;
class QPushButton;

namespace meikyu {

class FloorPreview;

/// Asks for a recipe, and shows the floor or the dungeon that it gives.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    /// Offers to replace floor `floor` of `dungeon`, or to make a new dungeon.
    GenerateDialog(const Dungeon& dungeon, int floor, QWidget* parent);

    bool makesNewDungeon() const;
    /// True if the user has asked to play the game at once.
    bool wantsToPlay() const { return wantsToPlay_; }
    /// The dungeon shown. Valid once the dialog has been accepted.
    const Dungeon& dungeon() const { return *made_; }
    /// Waits for the preview, if that is still being made.
    void accept() override;

private:
    /// Work that makes the dungeon, and is safe to run on any thread.
    std::function<Dungeon(const Progress&)> job() const;
    QSlider* addAmount(const char* id, const QString& label, int value);
    void refresh();

    Dungeon dungeon_;
    int floor_;
    QComboBox* target_;
    QCheckBox* story_;
    SizeFields size_;
    QSpinBox* floors_;
    OptionFields options_;
    QSpinBox* seed_;
    QSlider* rooms_;
    QSlider* loops_;
    QSlider* monsters_;
    QSlider* treasure_;
    FloorPreview* preview_;
    std::optional<Dungeon> made_;
    bool acceptWhenMade_ = false;
    QPushButton* play_;
    bool wantsToPlay_ = false;
    Background background_;
};

} // namespace meikyu
