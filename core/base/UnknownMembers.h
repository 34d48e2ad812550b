#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

namespace meikyu {

/// What a project file said of something that this Meikyu does not understand, kept so that saving
/// puts it back. A key is the path of names from the thing's own object to the member.
using UnknownMembers = QMap<QStringList, QJsonValue>;

} // namespace meikyu
