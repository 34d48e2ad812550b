#include "ui/dialogs/PathField.h"

#include "core/base/Tr.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace meikyu {

PathField::PathField(const char* id, const QDir& folder,
                     const std::function<QString(const QString&)>& browse)
    : folder_(folder), edit_(new QLineEdit)
{
    edit_->setObjectName(id);
    auto* button = new QToolButton;
    button->setText("…");
    button->setToolTip(Tr::tr("Browse"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(edit_);
    row->addWidget(button);
    setFocusProxy(edit_);

    connect(edit_, &QLineEdit::textChanged, this, [this] {
        edit_->setToolTip(QDir::toNativeSeparators(path()).toHtmlEscaped());
        emit edited();
    });
    connect(button, &QToolButton::clicked, this, [this, browse] {
        if (const QString chosen = browse(path().isEmpty() ? folder_.path() : path());
            !chosen.isEmpty())
            setPath(chosen);
    });
}

QString PathField::path() const
{
    const QString typed = QDir::fromNativeSeparators(edit_->text().trimmed());
    return typed.isEmpty() ? typed : QDir::cleanPath(folder_.absoluteFilePath(typed));
}

void PathField::setPath(const QString& path)
{
    const QString relative = folder_.relativeFilePath(path);
    edit_->setText(
        QDir::toNativeSeparators(path.isEmpty() || relative.startsWith("..") ? path : relative));
}

} // namespace meikyu
