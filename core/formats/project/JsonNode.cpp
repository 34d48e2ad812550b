#include "core/formats/project/JsonNode.h"

#include "core/base/Entries.h"
#include "core/formats/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace meikyu {
namespace {

/// Several times what the largest project needs; far more would exhaust memory in Qt's parser.
constexpr qsizetype maxValues = 3'000'000;

bool hasTooManyValues(const QByteArray& bytes)
{
    qsizetype count = 0;
    // A project is mostly long rows, which indexOf skips several times faster than count does.
    for (const char sign : {',', '[', '{'}) {
        for (qsizetype at = bytes.indexOf(sign); at >= 0; at = bytes.indexOf(sign, at + 1)) {
            if (++count > maxValues)
                return true;
        }
    }
    return false;
}

void insertAt(QJsonObject& object, const QStringList& path, const QJsonValue& value)
{
    if (path.size() == 1) {
        // A name that an earlier version left free may have been given a meaning since.
        QString name = path.first();
        while (object.contains(name))
            name += '_';
        object[name] = value;
    } else if (object.value(path.first()).isObject()) {
        QJsonObject inner = object.value(path.first()).toObject();
        insertAt(inner, path.mid(1), value);
        object[path.first()] = inner;
    }
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString place, std::shared_ptr<Asked> asked)
    : value_(std::move(value)), place_(std::move(place)), asked_(std::move(asked))
{}

void JsonNode::checkSize(const QByteArray& bytes)
{
    checkFileSize(bytes.size());
    if (hasTooManyValues(bytes))
        throw Error(Tr::tr("The project holds more than the limit of %1 values.").arg(maxValues));
}

JsonNode JsonNode::parse(const QByteArray& bytes)
{
    checkSize(bytes);
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError) {
        const int line = 1
                       + int(QByteArrayView(bytes)
                                 .first(std::min<qsizetype>(fault.offset, bytes.size()))
                                 .count('\n'));
        throw Error(Tr::tr("The project is damaged or cut off; it must be JSON in UTF-8 (%1).")
                        .arg(fault.errorString()),
                    line);
    }
    return {document.object(), {}};
}

QJsonObject JsonNode::object() const
{
    if (exists() && !value_.isObject())
        throw error(Tr::tr("an object is needed here."));
    return value_.toObject();
}

JsonNode JsonNode::operator[](const QString& key) const
{
    std::shared_ptr<Asked>& asked = asked_->members[key];
    if (!asked)
        asked = std::make_shared<Asked>();
    return {object().value(key), place_.isEmpty() ? key : place_ + '.' + key, asked};
}

QList<JsonNode> JsonNode::items(int least, int most) const
{
    if (!value_.isArray())
        throw error(Tr::tr("a list is needed here."));
    const QJsonArray array = value_.toArray();
    if (array.size() < least || array.size() > most)
        throw error(Tr::tr("the list has %1 entries, but the limits are %2 to %3.")
                        .arg(array.size())
                        .arg(least)
                        .arg(most));
    QList<JsonNode> nodes;
    for (const auto& item : array)
        nodes << JsonNode(item, place_ + '[' + QString::number(nodes.size()) + ']');
    return nodes;
}

int JsonNode::oneOf(const QStringList& ids) const
{
    const qsizetype index = ids.indexOf(text().toLower());
    if (index < 0)
        throw error(Tr::tr("one of these is needed here: %1.").arg(ids.join(", ")));
    return int(index);
}

QString JsonNode::text() const
{
    if (!value_.isString())
        throw error(Tr::tr("text is needed here."));
    return value_.toString();
}

bool JsonNode::flag() const
{
    if (!value_.isBool())
        throw error(Tr::tr("true or false is needed here."));
    return value_.toBool();
}

int JsonNode::number(int least, int most) const
{
    const double value = value_.toDouble();
    if (!value_.isDouble() || value != std::floor(value) || value < least || value > most)
        throw error(Tr::tr("a whole number within the limits %1 to %2 is needed here.")
                        .arg(least)
                        .arg(most));
    return int(value);
}

Error JsonNode::error(const QString& cause) const
{
    return Error(Tr::tr("The project is damaged at %1: %2").arg(place_, cause));
}

UnknownMembers JsonNode::unasked() const
{
    UnknownMembers found;
    addUnasked(found, {}, value_.toObject(), *asked_);
    return found;
}

void JsonNode::addUnasked(UnknownMembers& found, const QStringList& path, const QJsonObject& object,
                          const Asked& asked)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        const auto known = asked.members.find(member.key());
        if (known == asked.members.end())
            found[path + QStringList(member.key())] = member.value();
        else if (member->isObject())
            addUnasked(found, path + QStringList(member.key()), member->toObject(), *known->second);
    }
}

QJsonObject withUnknown(QJsonObject object, const UnknownMembers& unknown)
{
    for (const auto [path, value] : entriesOf(unknown))
        insertAt(object, path, value);
    return object;
}

} // namespace meikyu
