#pragma once

#include "ui/document/Document.h"

#include <QWidget>

class QLineEdit;

namespace meikyu {

class PlainTable;

/// Lists the events of every floor that match a search. A click goes to one, Enter edits it, and
/// Delete removes it.
class EventsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventsPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// The user has asked to edit an event, whose cell is now the chosen one.
    void editRequested();

private:
    void addCommands();
    std::optional<Position> picked() const;
    void edit();
    void remove();
    void refresh();

    Document& document_;
    QLineEdit* search_;
    PlainTable* table_;
    /// Each floor's events, their size, and how rows are counted.
    std::tuple<QList<QMap<int, Event>>, QSize, bool> listed_;
    QList<Position> places_;
};

} // namespace meikyu
