#pragma once

#include "core/model/Error.h"

#include <QJsonValue>
#include <QList>

namespace meikyu {

/// A JSON value that knows its place in the file. Each accessor throws an Error naming that place
/// if the value is missing or of the wrong type.
class JsonNode {
public:
    /// Throws an Error with the line at which `bytes` stop being a JSON object.
    static JsonNode parse(const QByteArray& bytes);

    bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    /// A member of this object. Members of a missing object are missing too.
    JsonNode operator[](const char* key) const;

    QList<JsonNode> items() const;
    QString text() const;
    bool flag() const;
    int number(int least, int most) const;

    QString textOr(const QString& fallback) const { return exists() ? text() : fallback; }
    bool flagOr(bool fallback) const { return exists() ? flag() : fallback; }
    int numberOr(int fallback, int least, int most) const
    {
        return exists() ? number(least, most) : fallback;
    }

    Error error(const QString& cause) const;

private:
    JsonNode(QJsonValue value, QString place);

    QJsonValue value_;
    QString place_;
};

} // namespace meikyu
