#include "ui/dialogs/ImportDialog.h"

#include "core/formats/Bin.h"
#include "core/model/Error.h"
#include "ui/dialogs/LayoutChoice.h"
#include "ui/views/FloorPreview.h"

namespace meikyu {

ImportDialog::ImportDialog(Input input, QWidget* parent)
    : FormDialog(Tr::tr("Import"), Tr::tr("Open"), parent), input_(std::move(input)),
      size_(*this, sizesThatFit(input_.bytes.size()).value(0, {9, 9})),
      layout_(addChoice("layout", Tr::tr("&Layout:"))), preview_(new FloorPreview)
{
    offerLayouts(*layout_, Layout::standard());
    setPreview(preview_);
    connect(this, &FormDialog::edited, this, &ImportDialog::refresh);
    refresh();
}

Input ImportDialog::input() const
{
    return {input_.bytes, input_.path, {.size = size_.size(), .layout = chosenLayout(*layout_)}};
}

void ImportDialog::refresh()
{
    try {
        preview_->display(readDungeon(input()).dungeon);
        setAcceptable(true);
    } catch (const Error& error) {
        preview_->displayMessage(error.cause());
        setAcceptable(false);
    }
}

} // namespace meikyu
