#include "ui/window/Editor.h"

#include "core/formats/Paths.h"
#include "core/formats/project/ProjectFile.h"
#include "ui/dialogs/Attempt.h"
#include "ui/window/Preferences.h"

#include <QFileInfo>
#include <QStatusBar>

namespace meikyu {

void Editor::start(const QString& path)
{
    makeWindow();
    const bool isImport = !path.isEmpty() && !isProjectPath(path);
    const QString last = preferences::lastFile.get();
    // An import needs its dialog, so it waits until the window is shown, with the example in it.
    const QString named = isImport ? QString() : path;
    openFirst(path.isEmpty() && QFileInfo::exists(last) ? last : named);
    window_->show();
    window_->restoreView();
    // Whoever names a file is not asked about other files, whose work is offered when they are
    // opened.
    offerRecovery([&](const Recovery::Orphan& orphan) {
        return path.isEmpty() || orphan.savedFile.path.isEmpty();
    });
    connect(
        &workspace_.document, &Document::replaced, this,
        [this] {
            if (!workspace_.document.isModified())
                offerRecovery([](const Recovery::Orphan&) { return false; });
        },
        Qt::QueuedConnection);
    if (isImport)
        attempt(window_.get(), [&] { window_->files().open(path); });
}

void Editor::makeWindow()
{
    window_ = std::make_unique<MainWindow>(workspace_);
    connect(window_.get(), &MainWindow::appearanceChosen, this, &Editor::changeAppearance,
            Qt::QueuedConnection);
    connect(&recovery_, &Recovery::failed, window_.get(),
            [this](const QString& message) { window_->statusBar()->showMessage(message); });
}

void Editor::changeAppearance()
{
    // A new window is the simplest way to translate every text; the workspace carries on.
    appearance_.apply();
    window_->saveView();
    const std::unique_ptr<MainWindow> old = std::move(window_);
    makeWindow();

    window_->show();
    window_->restoreView();
}

void Editor::openFirst(const QString& path)
{
    bool opened = false;
    if (!path.isEmpty())
        attempt(window_.get(), [&] { opened = window_->files().open(path); });
    if (!opened)
        window_->files().openExample(examples.front());
}

void Editor::offerRecovery(const std::function<bool(const Recovery::Orphan&)>& wanted)
{
    const auto isOfOpenFile = [this](const Recovery::Orphan& orphan) {
        return isSameFile(orphan.savedFile.path, workspace_.document.path());
    };
    std::vector<Recovery::Orphan> orphans = Recovery::findOrphans();
    std::erase_if(orphans, [&](const Recovery::Orphan& orphan) {
        return !isOfOpenFile(orphan) && !wanted(orphan);
    });
    std::ranges::stable_partition(orphans, isOfOpenFile);
    for (Recovery::Orphan& orphan : orphans) {
        const QString question =
            Tr::tr("Meikyu stopped with unsaved changes to %1, last made at %2. Recover them?")
                .arg(orphan.title, orphan.time.toString("yyyy-MM-dd HH:mm"));
        const int answer = ask(window_.get(), question, {Tr::tr("&Recover"), Tr::tr("&Discard")});
        if (answer == 1)
            Recovery::discard(orphan);
        else if (answer == 0 && attempt(window_.get(), [&] { recovery_.adopt(orphan); }))
            return;
    }
}

} // namespace meikyu
