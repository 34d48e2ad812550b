#include "core/formats/basic/Starter.h"

#include "core/formats/Bin.h"
#include "core/formats/Files.h"
#include "core/formats/basic/ProgramText.h"
#include "core/formats/basic/SetUpLines.h"
#include "core/formats/basic/StarterSeal.h"

namespace meikyu {

using namespace pc8001;

namespace {

Program newStarter(bool inKana)
{
    Program program = readProgram({readFile(":/basic/starter.bas")});
    // That file has only the lines with messages in them.
    for (const BasicLine& line :
         inKana ? readProgram({readFile(":/basic/starter-kana.bas")}) : Program())
        *std::ranges::find(program, line.number, &BasicLine::number) = line;
    return program;
}

} // namespace

Program gameProgram(const Export& job, const Load& load)
{
    // Addresses below zero would make lines that cannot be tokenised.
    if (load.first() <= 0)
        checkFits(load);
    if (!job.program)
        return sealed(withSetUpLines(newStarter(job.target.kana), job, load));

    Program program = readProgram(*job.program);
    const auto marked = std::ranges::find_if(program, isSetUpMark);
    if (marked == program.end())
        return program;
    if (marked->number != setUpMarkLine)
        throw Error(
            Tr::tr(
                "Meikyu's lines have been renumbered. Put them back at 10 to 90, and use RENUM 100,100 from now on."),
            marked->sourceLine)
            .inFile(job.program->path);
    return withSetUpLines(program, job, load);
}

Output writeStarter(const Export& job)
{
    const Block block = blockOf(job);
    const Program program = gameProgram(job, block.load);
    Load load = block.load;
    load.program = int(tokenise(program).size());
    checkFits(load);
    return {.bytes = textFileOf(program), .addresses = block.addresses()};
}

} // namespace meikyu
