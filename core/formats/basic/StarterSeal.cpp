#include "core/formats/basic/StarterSeal.h"

#include "core/base/Hex.h"
#include "core/formats/basic/ProgramText.h"
#include "core/formats/basic/SetUpLines.h"
#include "core/import/Encoding.h"

namespace meikyu {
namespace {

QByteArray sealedMark(pc8001::Program program)
{
    program.removeIf(isSetUpMark);
    return setUpMark.toByteArray() + " #" + toHex(qChecksum(listingOf(program)), 4).toLatin1();
}

} // namespace

pc8001::Program sealed(pc8001::Program starter)
{
    starter.first().text = sealedMark(starter);
    return starter;
}

Seal sealOf(const QByteArray& file)
{
    // An author may have taken line 10 out, to keep Meikyu from rewriting the others.
    const QString text = decodeText(file.left(longestProgramText), {});
    const auto has = [&](QByteArrayView mark) {
        return text.contains(QString::fromLatin1(mark), Qt::CaseInsensitive);
    };
    if (!has(setUpMark) && !has(setUpEnd))
        return Seal::NotAStarter;
    try {
        const pc8001::Program program = readProgram({file});
        return program.first().text == sealedMark(program) ? Seal::Whole : Seal::Broken;
    } catch (const Error&) {
        return Seal::Broken;
    }
}

} // namespace meikyu
