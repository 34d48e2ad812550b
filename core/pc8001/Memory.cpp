#include "core/pc8001/Memory.h"

#include "core/base/Error.h"
#include "core/base/Hex.h"

#include <QRegularExpression>

namespace meikyu::pc8001 {
namespace {

/// Room for a small program's variables and BASIC's stack.
constexpr int workingSpace = 400;

int lowestAddress(const Load& load)
{
    return basicTextStart + load.program + workingSpace + load.strings + load.below;
}

QString faultOf(const Load& load)
{
    if (load.address < ramStart)
        return Tr::tr("At %1h the map would lie in ROM.").arg(toHex(load.address, 4));
    if (load.last() > lastFreeAddress)
        return Tr::tr("At %1h the map's %2 bytes would pass E9FFh and overwrite BASIC's work area.")
            .arg(toHex(load.address, 4))
            .arg(load.size);
    if (load.address < lowestAddress(load))
        return Tr::
            tr("At %1h the map leaves too little room beneath it for BASIC and a program of %2 bytes.")
                .arg(toHex(load.address, 4))
                .arg(load.program + load.below + load.strings - stringSpace);
    return {};
}

} // namespace

std::optional<int> addressThatFits(const Load& load)
{
    const int highest = lastFreeAddress + 1 - load.size;
    const int forMk2 = lastFreeAddressOfMk2 + 1 - load.size;
    for (const int address : {forMk2 & ~0xFF, forMk2, highest & ~0xFF, highest}) {
        if (address >= lowestAddress(load))
            return address;
    }
    return std::nullopt;
}

QString misfitOf(const Load& load)
{
    const QString fault = faultOf(load);
    if (fault.isEmpty())
        return {};
    const std::optional<int> address = addressThatFits(load);
    const QString remedy =
        address
            ? Tr::tr("It fits at the address %1.").arg(toHex(*address, 4))
            : Tr::tr("No address fits in 32K: export fewer floors, or use a more compact format.");
    return fault + ' ' + remedy;
}

void checkFits(const Load& load)
{
    if (const QString misfit = misfitOf(load); !misfit.isEmpty())
        throw Error(misfit);
}

QStringList notesOnModels(const Load& load)
{
    if (load.last() <= lastFreeAddressOfMk2)
        return {};
    QString note = Tr::tr("The block passes E5FFh, so a PC-8001mkII must be in N mode.");
    if (const std::optional<int> address = addressThatFits(load);
        address && *address + load.size - 1 <= lastFreeAddressOfMk2)
        note += ' ' + Tr::tr("At the address %1 it would suit any mode.").arg(toHex(*address, 4));
    return {note};
}

int parseAddress(const QString& text)
{
    static const QRegularExpression form(R"(^(?:&H|0X|\$)?0*([0-9A-F]{1,4})H?$)");
    const auto match =
        form.match(text.normalized(QString::NormalizationForm_KC).trimmed().toUpper());
    if (!match.hasMatch())
        throw Error(
            Tr::tr("\"%1\" is not an address. Give it in hex, from 0000 to FFFF.").arg(text));
    return match.captured(1).toInt(nullptr, 16);
}

QString basicHex(int address)
{
    return "&H" + toHex(address, 4);
}

QString clearStatement(int firstAddress)
{
    return QString("CLEAR %1,%2").arg(stringSpace).arg(basicHex((firstAddress - 1) & 0xFFFF));
}

} // namespace meikyu::pc8001
