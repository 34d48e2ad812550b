#include "ui/story/WalkthroughPanel.h"

#include "ui/dialogs/Attempt.h"
#include "ui/panels/PlainTable.h"
#include "ui/story/Playing.h"
#include "ui/views/Badges.h"
#include "ui/views/MapMarks.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QPainter>
#include <QPushButton>
#include <QShowEvent>

namespace meikyu {
namespace {

constexpr QRgb winColour = 0x5cff9d;
constexpr QRgb trapColour = 0xff7a5c;

void drawSteps(QPainter& painter, const MapViewport& viewport, std::span<const PathStep> steps,
               int floor, const QColor& colour)
{
    QList<QLineF> lines;
    for (const PathStep& step : steps) {
        if (step.from.floor == floor && step.passage->heading && step.passage->entered)
            lines << QLineF(viewport.rectOf(step.from.point()).center(),
                            viewport.rectOf(step.from.ahead().point()).center());
    }
    drawTrack(painter, viewport, lines, colour);
}

} // namespace

WalkthroughPanel::WalkthroughPanel(Document& document, const Analysis& analysis)
    : document_(document), analysis_(analysis), which_(new QComboBox),
      watch_(new QPushButton(Tr::tr("Watch"))), table_(new PlainTable({4, 10, 0}))
{
    which_->setObjectName("which-path");
    which_->setFocusPolicy(Qt::TabFocus);
    watch_->setObjectName("watch");
    watch_->setFocusPolicy(Qt::TabFocus);
    auto* header = new QHBoxLayout;
    header->addWidget(which_, 1);
    header->addWidget(watch_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 4);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(table_);

    const auto takeProof = [this] {
        if (std::exchange(proof_, analysis_.result().report.proof) == proof_ && which_->count() > 0)
            return;
        which_->clear();
        if (proof_ && proof_->verdict() == Proof::Verdict::SoftLock)
            which_->addItem(Tr::tr("The way to get stuck"), true);
        which_->addItem(Tr::tr("The way to win"), false);
        refresh();
    };
    connect(&analysis, &Analysis::updated, this, takeProof);
    connect(which_, &QComboBox::activated, this, &WalkthroughPanel::refresh);
    connect(watch_, &QPushButton::clicked, this, [this] { attempt(this, [this] { watch(); }); });
    connect(table_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        document_.showCell(milestones_[index.row()].place);
    });
    takeProof();
}

bool WalkthroughPanel::showsTrap() const
{
    return which_->currentData().toBool();
}

Path WalkthroughPanel::path() const
{
    return !proof_     ? Path()
         : showsTrap() ? proof_->pathToTrap()
                       : proof_->winningPath().value_or(Path());
}

void WalkthroughPanel::refresh()
{
    milestones_ = proof_ ? walkthroughOf(*proof_, path()) : QList<Milestone>();
    if (showsTrap()) {
        // The last step is listed as what springs the trap, whatever else it does.
        milestones_.removeIf([last = path().size() - 1](const Milestone& milestone) {
            return milestone.step == last;
        });
        milestones_ << Milestone{int(path().size()) - 1, placeOfTrap(*proof_),
                                 stepThatTraps(*proof_)};
    }
    watch_->setEnabled(!path().isEmpty());
    table_->setRows(
        int(milestones_.size()),
        [this, milestones = milestones_](int row, int column, int role) -> QVariant {
            if (role != Qt::DisplayRole)
                return {};
            const Coordinates coordinates = document_.coordinates();
            return QStringList{QString::number(row + 1), coordinates.labelOf(milestones[row].place),
                               coordinates.retold(milestones[row].text)}
                .at(column);
        },
        Tr::tr("No way to win is known."));
    emit overlayChanged();
}

void WalkthroughPanel::watch()
{
    // The path points into the proof, which a new analysis could replace during the game.
    if (const std::shared_ptr<const Proof> proof = proof_; !path().isEmpty())
        watchPath(document_, proof, path(), window());
}

MapView::Overlay WalkthroughPanel::overlay(const MapLayers& layers)
{
    return [this, &layers](QPainter& painter, const MapViewport& viewport) {
        // A panel behind another tab is still visible to Qt, but has no region.
        const bool isInView = !visibleRegion().isEmpty();
        if (!analysis_.fitsDocument() || !(isInView || (showsTrap() && layers.problems)))
            return;
        const Path steps = path();
        const int floor = document_.floorIndex();
        const std::optional<int> picked = isInView ? table_->picked() : std::nullopt;
        // With a row chosen, it is only the way there from the row before.
        const int first = picked && *picked > 0 ? milestones_[*picked - 1].step + 1 : 0;
        const qsizetype end = picked ? milestones_[*picked].step + 1 : steps.size();
        drawSteps(painter, viewport, std::span(steps).subspan(first, end - first), floor,
                  showsTrap() ? trapColour : winColour);
        Badges badges(painter, viewport.cellSize());
        for (int index = 0; index < milestones_.size() && isInView; ++index) {
            if (const Position place = milestones_[index].place; place.floor == floor)
                badges.add(viewport.rectOf(place.point()), Qt::AlignTop | Qt::AlignLeft,
                           QString::number(index + 1), showsTrap() ? trapColour : winColour);
        }
    };
}

} // namespace meikyu
