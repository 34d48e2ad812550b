#include "ui/dialogs/ReplaceDialog.h"

#include "ui/views/Glyphs.h"

#include <QComboBox>

namespace meikyu {
namespace {

/// The first item of each list stands for none.
template <typename Value>
std::optional<Value> chosen(const QComboBox* box)
{
    return box->currentIndex() > 0 ? std::optional(Value(box->currentIndex() - 1)) : std::nullopt;
}

} // namespace

ReplaceDialog::ReplaceDialog(Cell found, Cell brush, bool hasSelection, QWidget* parent)
    : FormDialog(Tr::tr("Replace"), Tr::tr("Replace"), parent),
      wantedKind_(addKinds("wantedKind", Tr::tr("Find kind:"), Tr::tr("Any"), found.kind())),
      wantedColour_(addColours("wantedColour", Tr::tr("Find colour:"), Tr::tr("Any"))),
      newKind_(addKinds("newKind", Tr::tr("New kind:"), Tr::tr("Unchanged"), brush.kind())),
      newColour_(addColours("newColour", Tr::tr("New colour:"), Tr::tr("Unchanged"))),
      scope_(addChoice("scope", Tr::tr("In:"), {Tr::tr("The whole dungeon"), Tr::tr("This floor")}))
{
    if (hasSelection)
        scope_->addItem(Tr::tr("The selection"));
    scope_->setCurrentIndex(scope_->count() - 1);
}

Brush ReplaceDialog::wanted() const
{
    return {chosen<Kind>(wantedKind_), chosen<Colour>(wantedColour_)};
}

Brush ReplaceDialog::replacement() const
{
    return {chosen<Kind>(newKind_), chosen<Colour>(newColour_)};
}

ReplaceDialog::Scope ReplaceDialog::scope() const
{
    return Scope(scope_->currentIndex());
}

QComboBox* ReplaceDialog::addKinds(const char* id, const QString& label, const QString& none,
                                   Kind current)
{
    QComboBox* box = addChoice(id, label, {none});
    for (const KindInfo& info : kindTable)
        box->addItem(cellIcon(Cell::plain(info.kind)), kindName(info.kind));
    box->setCurrentIndex(int(current) + 1);
    return box;
}

QComboBox* ReplaceDialog::addColours(const char* id, const QString& label, const QString& none)
{
    QComboBox* box = addChoice(id, label, {none});
    for (int colour = 0; colour < colourCount; ++colour)
        box->addItem(colourIcon(Colour(colour)), colourName(Colour(colour)));
    return box;
}

} // namespace meikyu
