#include "ui/panels/TargetList.h"

#include "core/base/Hex.h"
#include "core/formats/Format.h"
#include "core/formats/Paths.h"
#include "ui/views/Icons.h"

#include <QItemSelectionModel>
#include <QModelIndexList>
#include <QWidget>

namespace meikyu {
namespace {

QString detailsOf(const Target& target)
{
    if (!target.isKnown())
        return Tr::tr("Kept, but this Meikyu cannot write \"%1\"").arg(target.format);
    const Format& format = formatNamed(target.format);
    QStringList parts{Tr::tr(format.name), toHex(target.address, 4) + 'h'};
    if (target.game && format.has(Format::Tape))
        parts << Tr::tr("game");
    if (target.packed && format.has(Format::Packable))
        parts << Tr::tr("packed");
    if (target.onlyFloor)
        parts << floorLabel(*target.onlyFloor);
    return parts.join(" · ");
}

QVariant dataOf(const Target& target, const QString& projectPath, int role)
{
    const QString file = target.path.isEmpty()
                           ? Tr::tr("(no file yet)")
                           : QDir::toNativeSeparators(pathInProject(projectPath, target.path));
    switch (role) {
    case Qt::DisplayRole: return file + '\n' + detailsOf(target);
    case Qt::DecorationRole:
        return icon(!target.isKnown() ? "warning" : target.game ? "export-game" : "export");
    case Qt::ToolTipRole: return QDir::toNativeSeparators(target.path).toHtmlEscaped();
    default: return {};
    }
}

} // namespace

TargetList::TargetList(const Document& document, QWidget* parent)
    : PlainTable({0}, parent), document_(document)
{
    setAccessibleName(Tr::tr("Exports"));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TargetList::pickChanged);
    connect(&document_, &Document::fileChanged, this, &TargetList::refresh);
    document_.watch(this, [this] { refresh(); });
}

void TargetList::refresh()
{
    const std::pair now(document_.project().targets, document_.path());
    if (std::exchange(listed_, now) == now)
        return;
    const int row = std::min(picked().value_or(0), int(now.first.size()) - 1);
    setRows(
        int(now.first.size()),
        [now](int index, int /*column*/, int role) {
            return dataOf(now.first[index], now.second, role);
        },
        Tr::tr("Each file that you export is listed here, and Ctrl+E writes them all again."));
    selectRow(row);
    emit pickChanged();
}

} // namespace meikyu
