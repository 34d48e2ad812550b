#pragma once

#include <QStringList>

namespace meikyu {

/// The encodings other than UTF-8 that users' files are likely to be in, of those that this build
/// has.
QStringList usualEncodings();

/// Decodes text as `encoding`, which may be "PC-8001", or, if that is empty, as its byte-order mark
/// says or as UTF-8. Bytes that do not decode become U+FFFD, and matter only if something uses
/// them.
QString decodeText(const QByteArray& bytes, const QString& encoding);

} // namespace meikyu
