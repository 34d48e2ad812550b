#include "core/formats/Target.h"

#include "core/formats/Format.h"

#include <QFileInfo>

namespace meikyu {

bool Target::isKnown() const
{
    return findFormat(format) != nullptr;
}

QString Target::title() const
{
    return path.isEmpty() ? format : QFileInfo(path).fileName();
}

Layout Target::layoutNamed(const QString& id) const
{
    return customLayout && id.compare(Layout::customId, Qt::CaseInsensitive) == 0
             ? *customLayout
             : Layout::named(id);
}

} // namespace meikyu
