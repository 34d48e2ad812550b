#include "core/base/Error.h"

namespace meikyu {

Error::Error(QString cause, int line)
    : cause_(std::move(cause)), line_(line), what_(cause_.toUtf8())
{}

Error Error::inFile(const QString& file) const
{
    Error placed = *this;
    if (placed.file_.isEmpty())
        placed.file_ = file;
    return placed;
}

Error Error::withOption(const QString& option) const
{
    Error helped = *this;
    helped.option_ = option;
    return helped;
}

QString Error::text() const
{
    if (file_.isEmpty())
        return textWithoutFile();
    return (line_ > 0 ? file_ + ':' + QString::number(line_) : file_) + ": " + cause_;
}

QString Error::textWithoutFile() const
{
    return line_ > 0 ? Tr::tr("Line %1: %2").arg(line_).arg(cause_) : cause_;
}

} // namespace meikyu
