#include "ui/panels/EventsPanel.h"

#include "ui/panels/PlainTable.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace meikyu {
namespace {

/// The place, the number, and the target and note.
QStringList columnsOf(Position place, const Event& event)
{
    const QString target = event.target ? "→ " + placeLabel(*event.target) + "  " : QString();
    return {placeLabel(place), event.number ? '#' + QString::number(*event.number) : QString(),
            target + event.note.simplified()};
}

} // namespace

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), search_(new QLineEdit),
      table_(new PlainTable({11, 7, 0}))
{
    search_->setObjectName("search");
    search_->setPlaceholderText(Tr::tr("Search numbers, notes and places"));
    search_->setClearButtonEnabled(true);
    search_->setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addWidget(search_);
    column->addWidget(table_);

    connect(search_, &QLineEdit::textChanged, this, &EventsPanel::refresh);
    connect(table_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { document_.showCell(places_.at(index.row())); });
    connect(table_, &QTableView::doubleClicked, this, &EventsPanel::editRequested);
    document_.watch(this, [this] {
        QList<QMap<int, Event>> events;
        for (const Floor& floor : document_.settled().dungeon.floors())
            events << floor.events();
        const std::pair now(events, document_.dungeon().size());
        if (std::exchange(listed_, now) != now)
            refresh();
    });
}

void EventsPanel::refresh()
{
    const Dungeon dungeon = document_.settled().dungeon;
    const QString wanted = search_->text().trimmed();
    places_.clear();
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (wanted.isEmpty()
            || columnsOf(place, event).join(' ').contains(wanted, Qt::CaseInsensitive))
            places_ << place;
    });
    table_->setRows(
        int(places_.size()),
        [dungeon, places = places_](int row, int column, int role) {
            return role == Qt::DisplayRole
                     ? columnsOf(places[row], dungeon.event(places[row])).at(column)
                     : QVariant();
        },
        wanted.isEmpty() ? Tr::tr("To add an event, click a cell with the Event tool (Shift+E).")
                         : Tr::tr("No event matches."));
}

} // namespace meikyu
