#pragma once

#include "core/game/GameBlock.h"
#include "ui/document/Background.h"
#include "ui/document/Document.h"

#include <QWidget>

class QPaintEvent;
class QShowEvent;

namespace meikyu {

/// Shows where the game's bytes go, how many are left, and how long its tape runs.
class GameGauge : public QWidget {
    Q_OBJECT
public:
    explicit GameGauge(const Document& document);

    QString text() const { return text_; }

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void measure();
    void display(const GameBlock& block);

    const Document& document_;
    std::optional<Dungeon> measured_;
    GameBlock block_;
    QString text_;
    Background background_;
};

} // namespace meikyu
