#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QLineEdit;

namespace meikyu {

class PlainTable;

/// Lists the events of every floor that match a search. A click goes to one.
class EventsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventsPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The user has double-clicked an event, whose cell is now the chosen one.
    void editRequested();

private:
    void refresh();

    Document& document_;
    QLineEdit* search_;
    PlainTable* table_;
    std::pair<QList<QMap<int, Event>>, QSize> listed_; ///< Each floor's events, and their size.
    QList<Position> places_;
};

} // namespace meikyu
