#include "core/formats/Guess.h"

#include "core/formats/Tape.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/rows/Lines.h"

#include <QRegularExpression>

namespace meikyu {

QString guessFormat(const Input& input)
{
    if (looksLikeTape(input.bytes))
        return "cmt";
    constexpr qsizetype sampleLength = 256 * 1024;
    const QString text =
        decodeText(input.bytes.left(sampleLength), input.options.encoding).replace('\r', '\n');
    const auto has = [&](const char* pattern) {
        return text.contains(
            QRegularExpression(pattern, QRegularExpression::MultilineOption
                                            | QRegularExpression::CaseInsensitiveOption));
    };

    if (has(R"([\x00-\x08])"))
        return "bin";
    if (has(R"(\A\s*\{\s*")"))
        return projectId;
    // A custom layout's symbols may look like anything, so Meikyu's own first line counts for more.
    if (has(R"(\A\s*; MEIKYU \d+X\d+X\d+ )"))
        return "text";
    if (has(R"((?:^\h*|\d\h*|:)DATA\h*["“&\d]|^\h*\d+\h*DATA)"))
        return "basic";
    // Map text may have commas in its colour rows, but it begins with rows of bare symbols.
    const bool hasFields = has(R"(^(?:[^,;\t\n]{0,8}[,;\t]){2})");
    return hasFields && !has(R"(^\h*[W#■]{3})") ? "csv" : "text";
}

} // namespace meikyu
