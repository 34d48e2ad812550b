#include "ui/panels/EventsPanel.h"

#include "core/edit/Losses.h"
#include "ui/panels/ClaimsKey.h"
#include "ui/panels/PlainTable.h"

#include <QBoxLayout>
#include <QEvent>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QSignalBlocker>

namespace meikyu {
namespace {

/// Keeps Enter for itself, which elsewhere opens a door or climbs.
class SearchField : public QLineEdit {
protected:
    bool event(QEvent* event) override
    {
        return claimsKey(*event, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_Up, Qt::Key_Down})
            || QLineEdit::event(event);
    }
};

/// The place, the number, and the target and note.
QStringList columnsOf(Position place, const Event& event, Coordinates coordinates)
{
    const QString target =
        event.target ? "→ " + coordinates.labelOf(*event.target) + "  " : QString();
    return {coordinates.labelOf(place),
            event.number ? '#' + QString::number(*event.number) : QString(),
            target + noteOnOneLine(event)};
}

} // namespace

EventsPanel::EventsPanel(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), search_(new SearchField),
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
    connect(&document_, &Document::replaced, search_, &QLineEdit::clear);
    addCommands();
    document_.watch(this, [this] {
        QList<QMap<int, Event>> events;
        for (const Floor& floor : document_.settled().dungeon.floors())
            events << floor.events();
        const std::tuple now(events, document_.dungeon().size(),
                             document_.coordinates().fromBottom);
        if (std::exchange(listed_, now) != now)
            refresh();
    });
}

void EventsPanel::addCommands()
{
    const auto showPicked = [this] {
        if (picked() && table_->hasFocus())
            document_.showCell(*picked());
    };
    table_->takeKeys();
    connect(table_, &QTableView::clicked, this,
            [this](const QModelIndex& index) { document_.showCell(places_.at(index.row())); });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, showPicked);
    connect(table_, &QTableView::doubleClicked, this, &EventsPanel::edit);
    connect(table_, &PlainTable::enterPressed, this, &EventsPanel::edit);
    connect(table_, &PlainTable::deletePressed, this, &EventsPanel::remove);
    // Once the search is done, letters are the keys of tools again.
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        table_->setFocus();
        table_->selectRow(0);
    });
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addAction(Tr::tr("Edit Event…"), this, &EventsPanel::edit);
    table_->addAction(Tr::tr("Remove Event"), this, &EventsPanel::remove);
}

std::optional<Position> EventsPanel::picked() const
{
    const std::optional<int> row = table_->picked();
    return row ? std::optional(places_.at(*row)) : std::nullopt;
}

void EventsPanel::edit()
{
    if (const std::optional<Position> place = picked()) {
        document_.showCell(*place);
        emit editRequested();
    }
}

void EventsPanel::remove()
{
    if (const std::optional<Position> place = picked())
        document_.edit(Tr::tr("Remove Event"),
                       [&](Snapshot& snapshot) { snapshot.dungeon.setEvent(*place, {}); });
}

void EventsPanel::refresh()
{
    const std::optional<int> wasPicked = table_->picked();
    const Coordinates coordinates = document_.coordinates();
    const Dungeon dungeon = document_.settled().dungeon;
    const QString wanted = search_->text().trimmed();
    places_.clear();
    dungeon.forEachEvent([&](Position place, const Event& event) {
        if (wanted.isEmpty()
            || columnsOf(place, event, coordinates).join(' ').contains(wanted, Qt::CaseInsensitive))
            places_ << place;
    });
    table_->setRows(
        int(places_.size()),
        [dungeon, coordinates, places = places_](int row, int column, int role) {
            return role == Qt::DisplayRole
                     ? columnsOf(places[row], dungeon.event(places[row]), coordinates).at(column)
                     : QVariant();
        },
        wanted.isEmpty() ? Tr::tr("To add an event, click a cell with the Event tool (Shift+E).")
                         : Tr::tr("No event matches."));
    const QSignalBlocker stayOnThisFloor(table_->selectionModel());
    if (wasPicked)
        table_->selectRow(std::min(*wasPicked, int(places_.size()) - 1));
}

} // namespace meikyu
