#include "tests/ui/TextEditor.h"

#include <QDesktopServices>

namespace meikyu {

TextEditor::TextEditor()
{
    QDesktopServices::setUrlHandler("file", this, "open");
}

TextEditor::~TextEditor()
{
    QDesktopServices::unsetUrlHandler("file");
}

} // namespace meikyu
