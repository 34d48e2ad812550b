#include "ui/dialogs/LegendDialog.h"

#include "ui/views/Glyphs.h"
#include "ui/views/Scroller.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWidget>

namespace meikyu {
namespace {

/// "-128", or "space".
constexpr int fieldWidth = 64;
constexpr int columnsOfKinds = 2;
constexpr int widgetsPerKind = 3;

} // namespace

LegendDialog::LegendDialog(const Legend& start, QWidget* parent)
    : FormDialog(Tr::tr("The Game's Values"), Tr::tr("Apply"), parent)
{
    addNote("help", Tr::tr("Give a number or one character for each kind that the game has."));
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    constexpr int rows = kindCount / columnsOfKinds;
    for (const KindInfo& info : kindTable) {
        auto* glyph = new QLabel;
        glyph->setPixmap(cellIcon(Cell::plain(info.kind)).pixmap({22, 22}, devicePixelRatio()));
        QLineEdit* field = values_[int(info.kind)] = new QLineEdit;
        field->setObjectName(QString("value-") + info.id);
        field->setAccessibleName(kindName(info.kind));
        field->setFixedWidth(fieldWidth);
        int column = int(info.kind) / rows * widgetsPerKind;
        for (QWidget* widget : QList<QWidget*>{glyph, new QLabel(kindName(info.kind)), field})
            grid->addWidget(widget, int(info.kind) % rows, column++);
    }
    addRow(table);
    others_ = addText("others", Tr::tr("&Every other kind:"), {});
    others_->setFixedWidth(fieldWidth);

    for (const auto& [kind, value] : start.withoutSpares().entries)
        (kind ? values_[int(*kind)] : others_)->setText(spelledInLegend(value.value_or(QString())));
    values_[int(Kind::Wall)]->setFocus();
}

Legend LegendDialog::legend() const
{
    Legend legend;
    const auto add = [&](std::optional<Kind> kind, const QLineEdit* field) {
        if (!field->text().isEmpty())
            legend.entries << Legend::Entry{kind, valueSpelled(field->text()).value_or("*")};
    };
    for (const KindInfo& info : kindTable)
        add(info.kind, values_[int(info.kind)]);
    add(std::nullopt, others_);
    return legend;
}

} // namespace meikyu
