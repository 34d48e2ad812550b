#include "ui/dialogs/PlayDialog.h"

#include "ui/tools/MoveKeys.h"
#include "ui/views/Automap.h"
#include "ui/views/WireframeView.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

namespace meikyu {
namespace {

constexpr int logLines = 6;

QLabel* makeLabel(const char* id, const char* colour)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QPalette colours;
    colours.setColor(QPalette::WindowText, QColor(colour));
    label->setPalette(colours);
    return label;
}

} // namespace

PlayDialog::PlayDialog(const Dungeon& dungeon, Position start, Coordinates coordinates,
                       bool machineMode, QWidget* parent)
    : QDialog(parent), playthrough_(dungeon, start), coordinates_(coordinates),
      view_(new WireframeView), automap_(new Automap(playthrough_)),
      tally_(makeLabel("tally", "#9298a8")), log_(makeLabel("log", "#ffffff"))
{
    setWindowTitle(Tr::tr("Play"));
    view_->setMachineMode(machineMode);
    QPalette colours;
    colours.setColor(QPalette::Window, Qt::black);
    setPalette(colours);
    log_->setAlignment(Qt::AlignBottom);
    log_->setFixedHeight(fontMetrics().lineSpacing() * (logLines + 1));
    QLabel* help = makeLabel("help", "#9298a8");
    help->setText(
        Tr::tr("Arrow keys walk and turn. Enter opens a door or climbs. Esc returns to editing."));

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(automap_, 1);
    for (QLabel* label : {tally_, log_, help})
        side->addWidget(label);
    auto* row = new QHBoxLayout(this);
    row->addWidget(view_, 5);
    row->addLayout(side, 2);

    for (const MoveKey& key : moveKeys) {
        QAction* action = addAction(Tr::tr(key.name), this, [this, key] {
            playthrough_.act(key.moveAt(playthrough_.world(), playthrough_.party()));
            refresh();
        });
        action->setShortcuts(QKeySequence::listFromString(key.keys));
    }
    setGeometry(parent->geometry());
    refresh();
}

void PlayDialog::refresh()
{
    view_->display(playthrough_.world(), playthrough_.party(), coordinates_);
    automap_->update();
    tally_->setText(Tr::tr("Steps: %1    Encounters: %2    Chests: %3")
                        .arg(playthrough_.steps())
                        .arg(playthrough_.encounters())
                        .arg(playthrough_.chestsOpened()));
    log_->setText(playthrough_.log()
                      .mid(std::max<qsizetype>(0, playthrough_.log().size() - logLines))
                      .join('\n'));
}

} // namespace meikyu
