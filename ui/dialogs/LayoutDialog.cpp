#include "ui/dialogs/LayoutDialog.h"

#include "ui/views/Glyphs.h"
#include "ui/views/Scroller.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace meikyu {

LayoutDialog::LayoutDialog(const Layout& start, QWidget* parent)
    : FormDialog(Tr::tr("Custom Layout"), Tr::tr("Apply"), parent)
{
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(new QLabel(Tr::tr("Code")), 0, 2);
    grid->addWidget(new QLabel(Tr::tr("Symbol")), 0, 3);
    grid->setColumnMinimumWidth(4, 220);
    for (const KindInfo& info : kindTable) {
        const Row row{new QSpinBox, new QLineEdit(QChar(start.symbol(info.kind))), new QLabel};
        row.code->setObjectName(QString("code-") + info.id);
        row.code->setRange(0, kindCount - 1);
        row.code->setValue(start.code(info.kind));
        row.symbol->setObjectName(QString("symbol-") + info.id);
        row.symbol->setMaxLength(1);
        row.symbol->setFixedWidth(44);
        row.symbol->setAlignment(Qt::AlignCenter);
        row.clash->setObjectName(QString("clash-") + info.id);
        row.clash->setStyleSheet("color: #e04038");
        connect(row.code, &QSpinBox::valueChanged, this, &LayoutDialog::refresh);
        connect(row.symbol, &QLineEdit::textChanged, this, &LayoutDialog::refresh);

        auto* glyph = new QLabel;
        glyph->setPixmap(cellIcon(Cell::plain(info.kind)).pixmap({22, 22}, devicePixelRatio()));
        rows_ << row;
        int column = 0;
        for (QWidget* widget : QList<QWidget*>{glyph, new QLabel(kindName(info.kind)), row.code,
                                               row.symbol, row.clash})
            grid->addWidget(widget, int(rows_.size()), column++);
    }
    setPreview(new Scroller(table));
    rows_.first().code->setFocus();
    refresh();
}

Layout LayoutDialog::customLayout() const
{
    Layout result{.id = Layout::customId};
    for (int kind = 0; kind < kindCount; ++kind) {
        result.codes[kind] = std::uint8_t(rows_[kind].code->value());
        result.symbols[kind] = rows_[kind].symbol->text().leftJustified(1).at(0).toLatin1();
    }
    return result;
}

void LayoutDialog::refresh()
{
    const Layout edited = customLayout();
    bool sound = true;
    for (int kind = 0; kind < kindCount; ++kind) {
        const QString clash = edited.clashOf(Kind(kind));
        rows_[kind].clash->setText(clash);
        sound &= clash.isEmpty();
    }
    setAcceptable(sound);
}

} // namespace meikyu
