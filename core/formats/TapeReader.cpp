#include "core/formats/BasicReader.h"
#include "core/formats/Bin.h"
#include "core/formats/Tape.h"
#include "core/model/Error.h"
#include "core/model/Hex.h"
#include "core/pc8001/Bytes.h"
#include "core/pc8001/Charset.h"
#include "core/pc8001/Detokeniser.h"
#include "core/pc8001/T88.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// Where tapes put the keystrokes that start a game. Never a map.
constexpr int startUpStubAddress = 0xEA68;

Section blockSection(const TapeFile& file, const ReadOptions& options)
{
    Section section = binSections({file.contents, {}, options}).constFirst();
    section.label = Tr::tr("%1 bytes at %2h").arg(file.contents.size()).arg(toHex(file.address, 4));
    section.read = [read = section.read, address = file.address] {
        Imported imported = read();
        imported.dungeon.editExports().address = address;
        return imported;
    };
    return section;
}

Sections programSections(const TapeFile& file, const ReadOptions& options)
{
    QString text;
    for (const BasicLine& line : detokenise(file.contents))
        text += QString::number(line.number) + ' ' + fromMachineText(line.text) + '\n';
    Sections sections = listingSections(text, options);
    for (Section& section : sections)
        section.label = '"' + fromMachineText(file.name).trimmed() + "\": " + section.label;
    return sections;
}

} // namespace

Sections tapeSections(const Input& input)
{
    const QByteArray tape = isT88(input.bytes) ? tapeInT88(input.bytes) : input.bytes;
    Sections sections;
    for (const TapeFile& file : filesOnTape(tape)) {
        if (file.type == TapeFile::Type::Basic)
            sections += programSections(file, input.options);
        else if (file.address != startUpStubAddress)
            sections << blockSection(file, input.options);
    }
    if (sections.isEmpty())
        throw Error(
            Tr::tr("The tape holds no block of machine code, and no DATA that could be a map."));
    return sections;
}

bool looksLikeTape(QByteArrayView bytes)
{
    const bool startsBlock =
        bytes.size() > 4 && bytes[0] == ':' && bytes[4] == ':' && byteSum(bytes.sliced(1, 3)) == 0;
    return isT88(bytes) || startsBlock || bytes.startsWith(QByteArray(10, '\xD3'));
}

} // namespace meikyu
