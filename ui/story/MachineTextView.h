#pragma once

#include "ui/story/GameTextEdit.h"

#include <QPointer>
#include <QWidget>

class QPaintEvent;

namespace meikyu {

/// Shows the text being typed in any GameTextEdit within its parent, as the machine will show it.
class MachineTextView : public QWidget {
public:
    /// It shows the lines of the page that the cursor is on, up to `rows` of them.
    MachineTextView(int rows, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow(GameTextEdit* field);

    int rows_;
    QPointer<GameTextEdit> field_;
};

} // namespace meikyu
