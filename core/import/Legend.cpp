#include "core/import/Legend.h"

#include "core/base/Error.h"
#include "core/import/Numbers.h"

#include <QOperatingSystemVersion>
#include <QRegularExpression>

namespace meikyu {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> namedValues{
    {{" ", "space"}, {",", "comma"}, {"*", "star"}, {"\"", "quote"}, {"'", "apostrophe"}}};

std::optional<Kind> kindNamed(const QString& id)
{
    QStringList ids;
    for (const KindInfo& info : kindTable) {
        if (id.compare(info.id, Qt::CaseInsensitive) == 0)
            return info.kind;
        ids << info.id;
    }
    if (id != "*")
        throw Error(Tr::tr("The legend names %1, which is not a kind. The kinds are: %2.")
                        .arg(excerpt(id), ids.join(", ")));
    return std::nullopt;
}

} // namespace

std::optional<QString> valueSpelled(const QString& typed)
{
    QString text = typed.trimmed();
    if (text == "*")
        return std::nullopt;
    if (text.isEmpty())
        return " ";
    if (text.size() > 2 && (text.front() == '"' || text.front() == '\'')
        && text.back() == text.front())
        return text.sliced(1).chopped(1);
    for (const auto& [value, name] : namedValues) {
        if (text == name)
            return value;
    }
    return text;
}

Legend Legend::parse(const QString& text)
{
    // A comma separates entries only before the next "KIND=", so it can be a value too.
    static const QRegularExpression separator(R"(,(?=\s*[\w*-]+\s*=)|(?<!=),\s*$)");
    Legend legend;
    for (const QString& entry : text.split(separator, Qt::SkipEmptyParts)) {
        const qsizetype sign = entry.indexOf('=');
        const QString value = entry.mid(sign + 1);
        if (sign < 0 || value.isEmpty() || (value.trimmed().size() > 3 && value.contains(',')))
            throw Error(
                Tr::tr(
                    "A legend is a list of KIND=VALUE, such as wall=1,passage=0, but this has %1.")
                    .arg(excerpt(entry)));
        legend.entries << Entry{kindNamed(entry.first(sign).trimmed()), valueSpelled(value)};
    }
    return legend;
}

QString Legend::text() const
{
    QStringList parts;
    for (const auto& [kind, value] : entries)
        parts << QString(kind ? infoOf(*kind).id : "*") + '='
                     + (value ? spelledInLegend(*value) : "*");
    return parts.join(',');
}

QString Legend::shellText() const
{
    static const QRegularExpression expandedInDoubleQuotes(R"([$`!\\])");
    // Windows' command prompt expands none of those, and knows only double quotes.
    const bool isWindows =
        QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    const QChar quote = !isWindows && text().contains(expandedInDoubleQuotes) ? '\'' : '"';
    return quote + text() + quote;
}

std::optional<Kind> Legend::kindOf(const QString& text, std::optional<qint64> number) const
{
    // By its spelling first, which is much the quicker.
    auto entry = std::ranges::find(entries, text, &Entry::value);
    if (entry == entries.end() && number)
        entry = std::ranges::find_if(entries, [&](const Entry& each) {
            return each.value && numberOf(*each.value, 10) == number;
        });
    if (entry == entries.end())
        entry = std::ranges::find_if(entries, [](const Entry& each) { return !each.value; });
    return entry == entries.end() ? std::nullopt
                                  : std::optional(entry->kind.value_or(Kind::Passage));
}

std::optional<QString> Legend::valueOf(Kind kind) const
{
    std::optional<QString> otherwise;
    for (const Entry& entry : entries) {
        if (entry.kind == kind && entry.value)
            return entry.value;
        if (!entry.kind)
            otherwise = entry.value;
    }
    return otherwise;
}

Kind Legend::kindReadBack(Kind written) const
{
    const QString value = valueOf(written).value_or(QString());
    return kindOf(value, numberOf(value, 10)).value_or(Kind::Passage);
}

Legend Legend::forWriting() const
{
    Legend result = *this;
    result.entries.removeIf([](const Entry& entry) { return !entry.kind || !entry.value; });
    if (const std::optional<QString> passage = result.valueOf(Kind::Passage))
        result.entries << Entry{std::nullopt, passage};
    return result;
}

Legend Legend::withoutSpares() const
{
    Legend result;
    for (const Entry& entry : entries) {
        if (!std::ranges::contains(result.entries, entry.kind, &Entry::kind))
            result.entries << entry;
    }
    return result;
}

QString spelledInLegend(const QString& value)
{
    for (const auto& [plain, name] : namedValues) {
        if (value == plain)
            return name;
    }
    return value;
}

} // namespace meikyu
