#pragma once

#include "core/base/Error.h"
#include "core/base/UnknownMembers.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QList>

#include <map>
#include <memory>

namespace meikyu {

/// A JSON value that knows its place in the file. Each accessor throws an Error naming that place
/// if the value is missing or of the wrong type.
class JsonNode {
public:
    /// Throws an Error with the line at which `bytes` stop being a JSON object.
    static JsonNode parse(const QByteArray& bytes);

    /// Throws an Error if `parse` would refuse these bytes for their size.
    static void checkSize(const QByteArray& bytes);

    bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    /// A member of this object. Members of a missing object are missing too.
    JsonNode operator[](const QString& key) const;
    QStringList keys() const { return object().keys(); }
    QList<JsonNode> items(int least = 0, int most = INT_MAX) const;
    QList<JsonNode> itemsIfAny(int most = INT_MAX) const
    {
        return exists() ? items(0, most) : QList<JsonNode>();
    }

    bool isText() const { return value_.isString(); }
    bool isNumber() const { return value_.isDouble(); }
    /// Which of `ids` this text is, in any letter case.
    int oneOf(const QStringList& ids) const;
    QString text() const;
    bool flag() const;
    int number(int least, int most) const;

    QString textOr(const QString& fallback) const { return exists() ? text() : fallback; }
    bool flagOr(bool fallback) const { return exists() ? flag() : fallback; }
    int numberOr(int fallback, int least, int most) const
    {
        return exists() ? number(least, most) : fallback;
    }

    /// The members that nobody has asked for, of this object and of those within it that somebody
    /// has. The items of a list answer for themselves.
    UnknownMembers unasked() const;

    Error error(const QString& cause) const;

private:
    /// The members of an object that have been asked for, and of each of those in turn.
    struct Asked {
        std::map<QString, std::shared_ptr<Asked>> members;
    };

    JsonNode(QJsonValue value, QString place,
             std::shared_ptr<Asked> asked = std::make_shared<Asked>());

    QJsonObject object() const;
    static void addUnasked(UnknownMembers& found, const QStringList& path,
                           const QJsonObject& object, const Asked& asked);

    QJsonValue value_;
    QString place_;
    std::shared_ptr<Asked> asked_;
};

/// `object` with the unknown members put back. One whose own object is no longer there is left out.
QJsonObject withUnknown(QJsonObject object, const UnknownMembers& unknown);

} // namespace meikyu
