#pragma once

#include "core/play/proof/Explain.h"
#include "ui/document/Analysis.h"
#include "ui/views/MapView.h"

class QComboBox;
class QPushButton;

namespace meikyu {

class PlainTable;

/// Lists the keys, doors and floors along the proof's path in order: the way to get stuck if there
/// is one, and otherwise the way to win.
class WalkthroughPanel : public QWidget {
    Q_OBJECT

public:
    WalkthroughPanel(Document& document, const Analysis& analysis);

    /// Draws the path on the map while the panel is in view, and always if it leads into a trap.
    MapView::Overlay overlay(const MapLayers& layers);
    /// Plays the path in the game.
    void watch();

signals:
    void overlayChanged();

private:
    void refresh();
    bool showsTrap() const;
    Path path() const;

    Document& document_;
    const Analysis& analysis_;
    std::shared_ptr<const Proof> proof_;
    QList<Milestone> milestones_;
    QComboBox* which_;
    QPushButton* watch_;
    PlainTable* table_;
};

} // namespace meikyu
