#include "ui/dialogs/FormDialog.h"

#include "ui/dialogs/Wait.h"
#include "ui/views/Scroller.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace meikyu {
namespace {

template <typename Widget>
Widget* named(const char* id)
{
    auto* widget = new Widget;
    widget->setObjectName(id);
    return widget;
}

} // namespace

FormDialog::FormDialog(const QString& title, const QString& acceptText, QWidget* parent)
    : QDialog(parent), body_(new QHBoxLayout), footer_(new QHBoxLayout), form_(new QFormLayout),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(320);
    buttons_->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    body_->setSpacing(16);
    auto* fields = new QWidget;
    fields->setLayout(form_);
    form_->setContentsMargins({});
    body_->addWidget(new Scroller(fields));
    auto* column = new QVBoxLayout(this);
    column->addLayout(body_, 1);
    column->addLayout(footer_);
    footer_->addWidget(buttons_, 1);
}

QSpinBox* FormDialog::addNumber(const char* id, const QString& label, int value, int least,
                                int most)
{
    auto* box = named<QSpinBox>(id);
    box->setRange(least, most);
    box->setValue(value);
    connect(box, &QSpinBox::valueChanged, this, &FormDialog::edited);
    addRow(label, box);
    return box;
}

QLineEdit* FormDialog::addText(const char* id, const QString& label, const QString& value)
{
    auto* edit = named<QLineEdit>(id);
    edit->setText(value);
    connect(edit, &QLineEdit::textChanged, this, &FormDialog::edited);
    addRow(label, edit);
    return edit;
}

QComboBox* FormDialog::addChoice(const char* id, const QString& label, const QStringList& choices)
{
    auto* box = named<QComboBox>(id);
    box->setMaxVisibleItems(20);
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &FormDialog::edited);
    addRow(label, box);
    return box;
}

QCheckBox* FormDialog::addSwitch(const char* id, const QString& label, bool value)
{
    auto* box = named<QCheckBox>(id);
    box->setText(label);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, &FormDialog::edited);
    form_->addRow(QString(), box);
    return box;
}

QLabel* FormDialog::makeNote(const char* id)
{
    auto* label = named<QLabel>(id);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QLabel* FormDialog::addNote(const char* id, const QString& text)
{
    QLabel* label = makeNote(id);
    label->setText(text);
    form_->addRow(label);
    return label;
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    form_->addRow(label, field);
    if (form_->rowCount() == 1)
        field->setFocus();
}

void FormDialog::addRow(QWidget* field)
{
    form_->addRow(field);
}

void FormDialog::setRowShown(QWidget* field, bool shown)
{
    form_->setRowVisible(field, shown);
}

void FormDialog::setPreview(QWidget* preview)
{
    setMinimumWidth(0);
    body_->addWidget(preview, 1);
    resize(sizeHint());
}

QPushButton* FormDialog::addButton(const char* id, const QString& text)
{
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(id);
    button->setAutoDefault(false);
    return button;
}

void FormDialog::setAcceptable(bool acceptable)
{
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

void FormDialog::showProgressOf(const Background& background)
{
    QProgressBar* bar = makeProgressBar(background);
    bar->setMaximumWidth(160);
    bar->hide();
    footer_->insertWidget(0, bar);
    auto* delay = new QTimer(bar);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, bar, &QWidget::show);
    connect(&background, &Background::busyChanged, bar, [bar, delay](bool busy) {
        bar->hide();
        if (busy)
            delay->start(patience);
        else
            delay->stop();
    });
}

} // namespace meikyu
