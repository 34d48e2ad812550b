#include "ui/dialogs/PlayDialog.h"

#include "ui/tools/MoveKeys.h"
#include "ui/views/Automap.h"
#include "ui/views/WireframeView.h"

#include <QAction>
#include <QBoxLayout>
#include <QFont>
#include <QFontMetrics>
#include <QKeySequence>
#include <QLabel>

namespace meikyu {
namespace {

constexpr int logLines = 4;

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
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.3);
    log_->setFont(large);
    log_->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    log_->setFixedHeight(QFontMetrics(large).lineSpacing() * (logLines + 1));
    QLabel* help = makeLabel("help", "#9298a8");
    help->setText(Tr::tr(
        "Arrow keys walk and turn. Enter opens a door or climbs. F6 shows the PC-8001's picture. Esc returns to editing."));

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(automap_, 1);
    side->addWidget(tally_);
    // What happens is told just beneath the view, where the player is looking.
    auto* middle = new QVBoxLayout;
    middle->addWidget(view_, 1);
    middle->addWidget(log_);
    middle->addWidget(help);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(16);
    row->addLayout(middle, 4);
    row->addLayout(side, 3);

    addAction(Tr::tr("Preview as PC-&8001"), QKeySequence("F6"), this,
              [this, machineMode]() mutable {
                  machineMode = !machineMode;
                  view_->setMachineMode(machineMode);
              });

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
