#pragma once

#include "ui/document/Analysis.h"

#include <QWidget>

class QLabel;
namespace meikyu {

class PlainTable;

/// Lists the problems of every floor. A click goes to one, or applies its remedy.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { PlaceColumn, MessageColumn, RemedyColumn };

    ProblemsPanel(Document& document, const Analysis& analysis, QWidget* parent = nullptr);

    /// Goes to the problem after the one last visited.
    void goToNext();
    /// Applies the remedy of the problem last visited, or else of the first that has one.
    void mendCurrent();

signals:
    /// The user wants to see the way into a trap.
    void pathRequested();

private:
    void goTo(const Problem& problem);
    void mend(const Problem& problem);

    Document& document_;
    const Analysis& analysis_;
    PlainTable* table_;
    QLabel* summary_;
};

} // namespace meikyu
