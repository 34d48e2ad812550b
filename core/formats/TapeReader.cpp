#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/Tape.h"
#include "core/formats/basic/BasicReader.h"
#include "core/formats/basic/SetUpLines.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/tape/T88.h"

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
        Target target = imported.project.firstTarget();
        target.address = address;
        imported.project.setFirstTarget(target);
        return imported;
    };
    return section;
}

/// The block of one of Meikyu's own games: the routine that draws, and then the map.
Section gameSection(TapeFile file, const GameMap& map, ReadOptions options)
{
    file.contents = file.contents.mid(map.address - file.address);
    file.address = map.address;
    options.size = map.shape.size;
    options.layout = map.shape.layout;
    options.has = map.shape.options;
    Section section = blockSection(file, options);
    section.bareLength.reset();
    section.read = [read = section.read, map] {
        if (map.packed)
            throw Error(Tr::tr(
                "This game's floors are packed, and cannot be read back. Open its project instead."));
        Imported imported = read();
        Dungeon& dungeon = imported.project.dungeon;
        dungeon.editPlay().chances = map.chances;
        if (dungeon.contains(map.start) && dungeon.start() != map.start)
            dungeon.setStart(map.start);
        return imported;
    };
    return section;
}

Sections programSections(const TapeFile& file, const Program& program, const ReadOptions& options)
{
    QString text;
    for (const BasicLine& line : program)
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
    std::optional<GameMap> game;
    for (const TapeFile& file : filesOnTape(tape)) {
        if (file.type == TapeFile::Type::Basic) {
            const Program program = detokenise(file.contents);
            game = mapOfGame(program);
            sections += programSections(file, program, input.options);
        } else if (game && file.address < game->address) {
            sections << gameSection(file, *game, input.options);
        } else if (file.address != startUpStubAddress) {
            sections << blockSection(file, input.options);
        }
    }
    if (sections.isEmpty())
        throw Error(
            Tr::tr("The tape holds no block of machine code, and no DATA that could be a map."));
    return sections;
}

bool looksLikeTape(QByteArrayView bytes)
{
    return isT88(bytes) || startsWithFile(bytes);
}

} // namespace meikyu
