#include "ui/window/Editor.h"

#include "ui/dialogs/Attempt.h"
#include "ui/window/Preferences.h"

#include <QFileInfo>
#include <QStatusBar>
#include <QThreadPool>

namespace meikyu {

void Editor::start(const QString& path)
{
    // Work that was cancelled runs on, and must not keep a recovery file waiting for a thread.
    constexpr int mostThreads = 16;
    QThreadPool::globalInstance()->setMaxThreadCount(mostThreads);

    makeWindow();
    const bool isImport = !path.isEmpty() && formatForPath(path) != &projectFormat();
    const QString last = preferences::lastFile.get();
    openFirst(path.isEmpty() && QFileInfo::exists(last) ? last : isImport ? QString() : path);
    window_->show();
    window_->restoreView();
    offerRecovery();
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
        window_->files().openExample("castle");
}

void Editor::offerRecovery()
{
    for (Recovery::Orphan& orphan : Recovery::findOrphans()) {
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
