#include "ui/views/NoticeBar.h"

#include "ui/views/Icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QSizePolicy>
#include <QToolButton>
#include <QWidget>

namespace meikyu {
namespace {

constexpr int margin = 8;
constexpr int widest = 720;

} // namespace

NoticeBar::NoticeBar(const Document& document, QWidget* over)
    : QFrame(over), label_(new QLabel), scroller_(new QScrollArea)
{
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    scroller_->setWidget(label_);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(margin, margin, margin, margin);
    row->addWidget(scroller_, 1);
    const auto addButton = [&](const char* id, const QString& name, const auto& run) {
        auto* button = new QToolButton;
        button->setObjectName(id);
        button->setIcon(icon(id));
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button, 0, Qt::AlignTop);
    };
    addButton("copy-text", Tr::tr("Copy this text"),
              [this] { QGuiApplication::clipboard()->setText(text()); });
    addButton("close", Tr::tr("Close"), [this] { hide(); });

    hide();
    over->installEventFilter(this);
    connect(&document, &Document::announced, this, &NoticeBar::display);
    connect(&document, &Document::historyChanged, this, &QWidget::hide);
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : label_->text();
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

void NoticeBar::display(const QString& text)
{
    label_->setText(text);
    setVisible(!text.isEmpty());
    place();
}

void NoticeBar::place()
{
    const QRect room = parentWidget()->rect().adjusted(margin, margin, -margin, -margin);
    resize(std::min(widest, room.width()), height());
    layout()->activate();
    const int wanted = label_->heightForWidth(scroller_->width()) + 2 * (margin + frameWidth());
    resize(width(), std::max(std::min(wanted, room.height() / 2), minimumSizeHint().height()));
    move(room.center().x() - width() / 2, room.bottom() - height());
}

} // namespace meikyu
