#include "ui/document/Recovery.h"

#include "core/base/DataFolder.h"
#include "core/formats/Files.h"
#include "core/formats/project/ProjectFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

// A recovery file is one line of JSON that says which file the work belongs to, then a project.

namespace meikyu {
namespace {

constexpr std::chrono::milliseconds delay(600);

QJsonObject labelOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object()
                                          : QJsonObject();
}

} // namespace

RecoveryFile::RecoveryFile(const QString& filePath) : path(filePath), lock(filePath + ".lock")
{
    // The lock is stale only when its process has gone, however old it is.
    lock.setStaleLockTime(0);
}

Recovery::Recovery(Document& document) : document_(document)
{
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Recovery::update);
    connect(&document_, &Document::changed, this, &Recovery::schedule);
    connect(&document_, &Document::fileChanged, this, &Recovery::schedule);
}

Recovery::~Recovery()
{
    release();
}

QString Recovery::folder()
{
    return dataFolder() + "/recovery";
}

std::vector<Recovery::Orphan> Recovery::findOrphans()
{
    std::vector<Orphan> orphans;
    for (const QFileInfo& info :
         QDir(folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        auto file = std::make_unique<RecoveryFile>(info.filePath());
        if (!file->lock.tryLock() || !QFile::exists(file->path))
            continue;
        const QJsonObject label = labelOf(file->path);
        orphans.push_back(
            {std::move(file),
             label["title"].toString(),
             {label["path"].toString(), label["fingerprint"].toString().toULongLong()},
             info.lastModified()});
    }
    return orphans;
}

void Recovery::discard(const Orphan& orphan)
{
    QFile::remove(orphan.file->path);
}

void Recovery::adopt(Orphan& orphan)
{
    const QByteArray bytes = readFile(orphan.file->path);
    const QString& path = orphan.file->path;
    const Project project = concerning(
        path, [&] { return readProject({bytes.mid(bytes.indexOf('\n') + 1), path}).project; });
    release();
    file_ = std::move(orphan.file);
    document_.reset(project, orphan.savedFile);
    document_.suggestTitle(orphan.title);
    document_.markModified();
}

void Recovery::write(const QString& path, const Project& project, const QString& title,
                     const SavedFile& savedFile)
{
    const QJsonObject label{{"title", title},
                            {"path", savedFile.path},
                            {"fingerprint", QString::number(savedFile.fingerprint)}};
    writeFile(path, QJsonDocument(label).toJson(QJsonDocument::Compact) + '\n'
                        + projectBytes(project, path));
}

void Recovery::schedule()
{
    // Not restarted while it runs, so that steady painting cannot put the write off.
    if (!timer_.isActive())
        timer_.start();
}

void Recovery::update()
{
    if (!document_.isModified()) {
        release();
        return;
    }
    const std::pair work(document_.settled().project(), document_.file());
    if (kept_ == work)
        return;
    kept_ = work;
    if (!file_) {
        QDir().mkpath(folder());
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        file_ = std::make_unique<RecoveryFile>(
            folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".recovery");
        file_->lock.tryLock();
    }
    background_.request(
        [work, path = file_->path, title = document_.title()](const Progress&) {
            write(path, work.first, title, work.second);
            return true;
        },
        [](bool) {},
        [this](const Error& error) {
            kept_.reset();
            emit failed(
                Tr::tr("Unsaved work is not protected against a crash. %1").arg(error.text()));
        });
}

void Recovery::release()
{
    background_.abandon();
    background_.wait();
    if (file_)
        QFile::remove(file_->path);
    file_.reset();
    kept_.reset();
}

} // namespace meikyu
