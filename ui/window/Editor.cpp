#include "ui/window/Editor.h"

#include "ui/dialogs/Attempt.h"

namespace meikyu {

void Editor::start(const QString& path)
{
    window_ = std::make_unique<MainWindow>(workspace_);
    DocumentFiles& files = window_->files();
    files.openExample("castle");
    if (!path.isEmpty())
        attempt(window_.get(), [&] { files.open(path); });
    window_->show();
}

} // namespace meikyu
