#include "core/base/Error.h"
#include "core/base/Hex.h"
#include "core/formats/Bin.h"
#include "core/formats/Tape.h"
#include "core/formats/basic/SetUpLines.h"
#include "core/import/notations/Notations.h"
#include "core/pc8001/basic/Charset.h"
#include "core/pc8001/basic/Detokeniser.h"
#include "core/pc8001/tape/T88.h"
#include "core/pc8001/tape/TapeListener.h"

namespace meikyu {
namespace {

using namespace pc8001;

/// The block of one of Meikyu's own games: the routine that draws, and then the map.
Section gameSection(const TapeFile& file, const GameMap& map)
{
    const Section block =
        blockSection(file.contents.mid(map.address - file.address), map.address, map.shape.options);
    return {
        .label = block.label, .read = [block, map](const ReadOptions&) {
            if (map.packed)
                throw Error(Tr::tr(
                    "This game's floors are packed, and cannot be read back. Open its project instead."));
            FoundMap found = block.read(
                {.size = map.shape.size, .layout = map.shape.layout, .has = map.shape.options});
            Dungeon& dungeon = found.dungeon;
            dungeon.editPlay().chances = map.chances;
            if (dungeon.contains(map.start) && dungeon.start() != map.start)
                dungeon.setStart(map.start);
            return found;
        }};
}

Sections programSections(const TapeFile& file, const Program& program, const Input& input)
{
    QString text;
    for (const BasicLine& line : program)
        text += QString::number(line.number) + ' ' + fromMachineText(line.text) + '\n';
    Sections sections = listingSections(text, input);
    for (Section& section : sections)
        section.label.prepend('"' + fromMachineText(file.name).trimmed() + "\": ");
    return sections;
}

Sections sectionsOnTape(const QByteArray& tape, const Input& input)
{
    Sections sections;
    std::optional<GameMap> game;
    for (const TapeFile& file : filesOnTape(tape)) {
        if (file.type == TapeFile::Type::Basic) {
            const Program program = detokenise(file.contents);
            game = mapOfGame(program);
            sections += programSections(file, program, input);
        } else if (game && file.address < game->address) {
            sections << gameSection(file, *game);
        } else if (file.address != startUpStubAddress) {
            sections << blockSection(file.contents, file.address, input.options.has);
        }
    }
    if (sections.isEmpty())
        throw Error(
            Tr::tr("The tape holds no block of machine code, and no DATA that could be a map."));
    return sections;
}

} // namespace

Sections tapeSections(const Input& input)
{
    return sectionsOnTape(isT88(input.bytes) ? tapeInT88(input.bytes) : input.bytes, input);
}

Sections recordingSections(const Input& input)
{
    return sectionsOnTape(bytesInRecording(input.bytes, input.progress), input);
}

} // namespace meikyu
