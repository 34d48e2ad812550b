#include "ui/story/TablePage.h"

#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/FormDialog.h"

#include <QLabel>
#include <QPushButton>

namespace meikyu {

TablePage::TablePage(FieldTable* table, const QString& note)
    : table_(table), body_(new QHBoxLayout), footer_(new QHBoxLayout)
{
    QLabel* label = FormDialog::makeNote("note");
    label->setText(note);
    setFocusProxy(table);
    body_->addWidget(table, 1);
    footer_->addWidget(label, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body_, 1);
    column->addLayout(footer_);
}

QPushButton* TablePage::addButton(const char* id, const QString& text,
                                  const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setAutoDefault(false);
    footer_->insertWidget(footer_->count() - 1, button);
    if (run)
        connect(button, &QPushButton::clicked, this, [this, run] { attempt(this, run); });
    return button;
}

void TablePage::addDeleteButton(const char* id, const std::function<void(int)>& remove)
{
    addButton(id, Tr::tr("Delete"), [this, remove] {
        if (table_->currentRow() >= 0)
            remove(table_->currentRow());
        table_->reload();
    });
}

QList<FieldTable::Column> TablePage::columnsOfFigures(int mostHp,
                                                      const std::function<Figures&(int)>& find)
{
    return {FieldTable::number(Tr::tr("Health"), 1, mostHp,
                               [=](int row) -> int& { return find(row).hp; }),
            FieldTable::number(Tr::tr("Attack"), 0, maxFigure,
                               [=](int row) -> int& { return find(row).attack; }),
            FieldTable::number(Tr::tr("Defence"), 0, maxFigure,
                               [=](int row) -> int& { return find(row).defence; })};
}

} // namespace meikyu
