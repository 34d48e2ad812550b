#include "core/model/Layout.h"

#include "core/base/Error.h"
#include "core/base/Hex.h"

namespace meikyu {
namespace {

constexpr QLatin1StringView classicId("classic");

} // namespace

Layout Layout::standard()
{
    Layout layout{.id = "standard"};
    for (const KindInfo& info : kindTable) {
        layout.codes[int(info.kind)] = std::uint8_t(info.kind);
        layout.symbols[int(info.kind)] = info.symbol;
    }
    return layout;
}

Layout Layout::classic()
{
    Layout layout = standard();
    layout.id = classicId;
    for (const KindInfo& info : kindTable)
        layout.codes[int(info.kind)] = std::uint8_t(info.classic);
    return layout;
}

Layout Layout::sequential()
{

    Layout layout = standard();
    layout.id = "sequential";
    for (const KindInfo& info : kindTable)
        layout.codes[int(info.kind)] = std::uint8_t(info.sequentialCode);
    return layout;
}

Layout Layout::custom(const QString& codeText, const QString& symbolText)
{
    Layout layout{.id = customId};
    for (int kind = 0; kind < kindCount; ++kind) {
        if (codeText.size() != kindCount || symbolText.size() != kindCount
            || hexValue(codeText[kind].unicode()) < 0)
            throw Error(
                Tr::tr("A custom layout needs 16 hex digits for its codes, and 16 symbols."));
        layout.codes[kind] = std::uint8_t(hexValue(codeText[kind].unicode()));
        layout.symbols[kind] = symbolText[kind].toLatin1();
    }
    for (const KindInfo& info : kindTable) {
        if (const QString clash = layout.clashOf(info.kind); !clash.isEmpty())
            throw Error(kindName(info.kind) + ": " + clash);
    }
    return layout;
}

QList<Layout> Layout::builtIn()
{
    return {standard(), classic(), sequential()};
}

Layout Layout::named(const QString& id)
{
    QStringList ids;
    for (const Layout& layout : builtIn()) {
        if (layout.id.compare(id, Qt::CaseInsensitive) == 0)
            return layout;
        ids << layout.id;
    }
    throw Error(Tr::tr("There is no layout \"%1\". Choose from: %2.").arg(id, ids.join(", ")));
}

QString Layout::name() const
{
    if (isCustom())
        return Tr::tr("Custom");
    if (id == classicId)
        return Tr::tr("Classic");
    return id == standard().id ? Tr::tr("Standard") : Tr::tr("Sequential");
}

QString Layout::codeText() const
{
    QString text;
    for (const std::uint8_t each : codes)
        text += hexDigits[each];
    return text;
}

QString Layout::clashOf(Kind kind) const
{
    // Quotes and commas would end an item of DATA or CSV; spaces and dots always mean passage.
    const auto own = std::uint8_t(symbol(kind));
    if (own < ' ' || own > '~' || own == '"' || own == ','
        || ((own == ' ' || own == '.') && kind != Kind::Passage))
        return Tr::tr("This cannot be its symbol");
    for (const KindInfo& other : kindTable) {
        if (other.kind != kind && code(other.kind) == code(kind))
            return Tr::tr("Same code as %1").arg(kindName(other.kind));
        if (other.kind != kind && symbol(other.kind) == symbol(kind))
            return Tr::tr("Same symbol as %1").arg(kindName(other.kind));
    }
    return {};
}

std::optional<Kind> Layout::kindOf(int wanted) const
{
    for (const KindInfo& info : kindTable) {
        if (code(info.kind) == wanted && folded(Cell::plain(info.kind)).kind() == info.kind)
            return info.kind;
    }
    return std::nullopt;
}

Cell Layout::folded(Cell cell) const
{
    return id == classicId ? Cell(infoOf(cell.kind()).classic, cell.colour()) : cell;
}

std::uint8_t Layout::encode(Cell cell) const
{
    return std::uint8_t(code(cell.kind()) * 16 + folded(cell).shade());
}

} // namespace meikyu
