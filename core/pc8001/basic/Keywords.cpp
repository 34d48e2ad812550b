#include "core/pc8001/basic/Keywords.h"

#include <algorithm>

namespace meikyu::pc8001 {
namespace {

constexpr Keyword keywords[] = {
    {"END", 0x81},      {"FOR", 0x82},     {"NEXT", 0x83},     {"DATA", 0x84},   {"INPUT", 0x85},
    {"DIM", 0x86},      {"READ", 0x87},    {"LET", 0x88},      {"GOTO", 0x89},   {"RUN", 0x8A},
    {"IF", 0x8B},       {"RESTORE", 0x8C}, {"GOSUB", 0x8D},    {"RETURN", 0x8E}, {"REM", 0x8F},
    {"STOP", 0x90},     {"PRINT", 0x91},   {"CLEAR", 0x92},    {"LIST", 0x93},   {"NEW", 0x94},
    {"ON", 0x95},       {"WAIT", 0x96},    {"DEF", 0x97},      {"POKE", 0x98},   {"CONT", 0x99},
    {"CSAVE", 0x9A},    {"CLOAD", 0x9B},   {"OUT", 0x9C},      {"LPRINT", 0x9D}, {"LLIST", 0x9E},
    {"CONSOLE", 0x9F},  {"WIDTH", 0xA0},   {"ELSE", 0xA1},     {"TRON", 0xA2},   {"TROFF", 0xA3},
    {"SWAP", 0xA4},     {"ERASE", 0xA5},   {"ERROR", 0xA6},    {"RESUME", 0xA7}, {"DELETE", 0xA8},
    {"AUTO", 0xA9},     {"RENUM", 0xAA},   {"DEFSTR", 0xAB},   {"DEFINT", 0xAC}, {"DEFSNG", 0xAD},
    {"DEFDBL", 0xAE},   {"LINE", 0xAF},    {"PRESET", 0xB0},   {"PSET", 0xB1},   {"BEEP", 0xB2},
    {"FORMAT", 0xB3},   {"KEY", 0xB4},     {"COLOR", 0xB5},    {"TERM", 0xB6},   {"MON", 0xB7},
    {"CMD", 0xB8},      {"MOTOR", 0xB9},   {"POLL", 0xBA},     {"RBYTE", 0xBB},  {"WBYTE", 0xBC},
    {"ISET", 0xBD},     {"IRESET", 0xBE},  {"TALK", 0xBF},     {"MAT", 0xC0},    {"LISTEN", 0xC1},
    {"DSKO$", 0xC2},    {"REMOVE", 0xC3},  {"MOUNT", 0xC4},    {"OPEN", 0xC5},   {"FIELD", 0xC6},
    {"GET", 0xC7},      {"PUT", 0xC8},     {"SET", 0xC9},      {"CLOSE", 0xCA},  {"LOAD", 0xCB},
    {"MERGE", 0xCC},    {"FILES", 0xCD},   {"NAME", 0xCE},     {"KILL", 0xCF},   {"LSET", 0xD0},
    {"RSET", 0xD1},     {"SAVE", 0xD2},    {"LFILES", 0xD3},   {"INIT", 0xD4},   {"LOCATE", 0xD5},
    {"TO", 0xD7},       {"THEN", 0xD8},    {"TAB(", 0xD9},     {"STEP", 0xDA},   {"USR", 0xDB},
    {"FN", 0xDC},       {"SPC(", 0xDD},    {"NOT", 0xDE},      {"ERL", 0xDF},    {"ERR", 0xE0},
    {"STRING$", 0xE1},  {"USING", 0xE2},   {"INSTR", 0xE3},    {"'", 0xE4},      {"VARPTR", 0xE5},
    {"CSRLIN", 0xE6},   {"ATTR$", 0xE7},   {"DSKI$", 0xE8},    {"INKEY$", 0xE9}, {"TIME$", 0xEA},
    {"DATE$", 0xEB},    {"SRQ", 0xED},     {"STATUS", 0xEE},   {"POINT", 0xEF},  {">", 0xF0},
    {"=", 0xF1},        {"<", 0xF2},       {"+", 0xF3},        {"-", 0xF4},      {"*", 0xF5},
    {"/", 0xF6},        {"^", 0xF7},       {"AND", 0xF8},      {"OR", 0xF9},     {"XOR", 0xFA},
    {"EQV", 0xFB},      {"IMP", 0xFC},     {"MOD", 0xFD},      {"\\", 0xFE},     {"LEFT$", 0xFF81},
    {"RIGHT$", 0xFF82}, {"MID$", 0xFF83},  {"SGN", 0xFF84},    {"INT", 0xFF85},  {"ABS", 0xFF86},
    {"SQR", 0xFF87},    {"RND", 0xFF88},   {"SIN", 0xFF89},    {"LOG", 0xFF8A},  {"EXP", 0xFF8B},
    {"COS", 0xFF8C},    {"TAN", 0xFF8D},   {"ATN", 0xFF8E},    {"FRE", 0xFF8F},  {"INP", 0xFF90},
    {"POS", 0xFF91},    {"LEN", 0xFF92},   {"STR$", 0xFF93},   {"VAL", 0xFF94},  {"ASC", 0xFF95},
    {"CHR$", 0xFF96},   {"PEEK", 0xFF97},  {"SPACE$", 0xFF98}, {"OCT$", 0xFF99}, {"HEX$", 0xFF9A},
    {"LPOS", 0xFF9B},   {"PORT", 0xFF9C},  {"DEC", 0xFF9D},    {"BCD$", 0xFF9E}, {"CINT", 0xFF9F},
    {"CSNG", 0xFFA0},   {"CDBL", 0xFFA1},  {"FIX", 0xFFA2},    {"CVI", 0xFFA3},  {"CVS", 0xFFA4},
    {"CVD", 0xFFA5},    {"DSKF", 0xFFA6},  {"EOF", 0xFFA7},    {"LOC", 0xFFA8},  {"LOF", 0xFFA9},
    {"FPOS", 0xFFAA},   {"MKI$", 0xFFAB},  {"MKS$", 0xFFAC},   {"MKD$", 0xFFAD}, {"IEEE", 0xFFEC},
};

} // namespace

const Keyword* keywordAtStartOf(QByteArrayView text)
{
    if (text.startsWith('?'))
        return keywordForToken(token::print);
    const Keyword* longest = nullptr;
    for (const Keyword& keyword : keywords) {
        const auto length = qsizetype(keyword.text.size());
        if (length <= text.size()
            && text.first(length).compare(keyword.text, Qt::CaseInsensitive) == 0
            && (longest == nullptr || keyword.text.size() > longest->text.size()))
            longest = &keyword;
    }
    return longest;
}

const Keyword* keywordForToken(int token)
{
    const Keyword* found = std::ranges::find(keywords, token, &Keyword::token);
    return found == std::end(keywords) ? nullptr : found;
}

} // namespace meikyu::pc8001
