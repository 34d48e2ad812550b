#pragma once

#include "core/pc8001/Memory.h"
#include "ui/document/Background.h"
#include "ui/document/Document.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace meikyu {

/// The dungeon as the PC-8001 sees it: its bytes, what to type to use them, and the memory left.
class BytesPanel : public QWidget {
    Q_OBJECT

public:
    explicit BytesPanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void measure();
    void showLoad(const pc8001::Load& load, bool packed);

    Document& document_;
    QLabel* peek_;
    QLabel* clear_;
    QLabel* monitor_;
    QProgressBar* gauge_;
    std::optional<std::pair<Dungeon, Target>> measured_;
    Background background_;
};

} // namespace meikyu
