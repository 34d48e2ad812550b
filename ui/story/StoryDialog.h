#pragma once

#include "core/model/Dungeon.h"

#include <QDialog>

class QTabWidget;
class QWidget;

namespace meikyu {

/// Edits all of a story but its scripts, in a copy of the dungeon.
class StoryDialog : public QDialog {
    Q_OBJECT

public:
    StoryDialog(Dungeon dungeon, QWidget* parent);
    ~StoryDialog() override;
    Q_DISABLE_COPY_MOVE(StoryDialog)

    const Dungeon& dungeon() const { return dungeon_; }

    /// Asks before it throws changes away.
    void reject() override;

private:
    Dungeon original_;
    Dungeon dungeon_;
    QTabWidget* tabs_;
};

} // namespace meikyu
