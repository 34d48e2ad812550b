#include "core/import/Recognise.h"

#include "core/import/Encoding.h"
#include "core/import/Lines.h"
#include "core/import/notations/Notations.h"
#include "core/pc8001/tape/T88.h"
#include "core/pc8001/tape/TapeRecords.h"

#include <QRegularExpression>

namespace meikyu {
namespace {

struct Signature {
    qsizetype offset;
    QByteArrayView bytes;
    Container container;
};

constexpr Signature signatures[] = {
    {0, "\x89PNG", Container::Picture},
    {0, "GIF87a", Container::Picture},
    {0, "GIF89a", Container::Picture},
    {6, "JFIF", Container::Picture},
    {6, "Exif", Container::Picture},
    {8, "WEBPVP8", Container::Picture},
    {0, {"II*\0", 4}, Container::Picture},
    {0, {"MM\0*", 4}, Container::Picture},
    {0, "PK\x03\x04", Container::Archive},
    {0, "7z\xBC\xAF", Container::Archive},
    {0, "\x1F\x8B\x08", Container::Archive},
    {0,
     {"\xFD"
      "7zXZ"},
     Container::Archive},
    {0, "Rar!", Container::Archive},
    {2, "-lh5-", Container::Archive},
    {257, "ustar", Container::Archive},
    {0, "\xD0\xCF\x11\xE0", Container::Spreadsheet},
    {0, "%PDF-", Container::Document},
};

/// Two letters, the size of the file, and four zeros.
bool isBitmap(const QByteArray& bytes)
{
    return bytes.startsWith("BM") && bytes.mid(6, 4) == QByteArray(4, 0);
}

/// A RIFF file of that form. Either word alone could be in a remark.
bool isWave(const QByteArray& bytes)
{
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WAVE";
}

/// A text format, and a line that shows it.
struct TextClue {
    const char* format;
    const char* pattern;
};

/// The first that matches decides.
constexpr TextClue textClues[] = {
    {"bin", R"([\x00-\x08])"},
    {"tmx", R"x(<map\s[^>]*tilewidth=|\A\s*\{[\s\S]*"(?:tilelayer|tiledversion|tilewidth)")x"},
    {"project", R"x(\A\s*\{[\s\S]*"(?:meikyu|rows)")x"},
    // A custom layout's symbols may look like anything, so Meikyu's own first line counts for more.
    {"text", R"(\A\s*; MEIKYU \d+X\d+X\d+ (?![\s\S]*^MAP:))"},
    {"hex", R"(\A\s*:[0-9A-F]{10,}\s*$)"},
    // 10 DATA 1,1        DATA "##"        20 R$(1)="##"
    {"basic",
     R"((?:^\h*|\d\h*|:)DATA\h*["“&\d#]|^\h*\d+\h*DATA|^\h*\d*\h*(?:LET\h*)?\w+\$\h*(?:\([^)]*\))?\h*=\h*")"},
    // {1,1,1        ['#','#',        "####",        map = """
    {"c",
     R"([\[{(]\s*(?:-?\w+|'.'|".")\s*,\s*(?:-?\w+|'.'|".")\s*,|(?:[\[{(=]|":)\s*L?(?:"""|'''|`|(["'])[^"'\n]{3,}\1\s*[,+;}\n]))"},
};

/// A line of short fields, or most lines being numbers with spaces between them.
bool looksLikeATable(const QString& text)
{
    static const QRegularExpression fields(
        R"(^(?:[^,;\t\n]{0,8}[,;\t]){2}|^[^,;\t\n]{1,8}[,;\t][^,;\t\n]{1,8}$)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression bareSymbols(R"(^\h*[W#■]{3}\S*\h*$|^\h*[W#■]{3}[^,;\t\n]*$)",
                                                QRegularExpression::MultilineOption);
    static const QRegularExpression spaced(R"(^\h*-?\d+(?:\h+-?\d+){2,}\h*$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression digits(R"(^\h*\d{5})", QRegularExpression::MultilineOption);
    const auto count = [&](const QRegularExpression& pattern) { return text.count(pattern); };
    // Map text may have separators in its rows of colours, but it also has rows of bare symbols.
    return !text.contains(bareSymbols) && count(fields) + count(spaced) > count(digits);
}

} // namespace

Container containerOf(const QByteArray& bytes)
{
    for (const auto& [offset, signature, container] : signatures) {
        if (bytes.mid(offset, signature.size()) != signature)
            continue;
        // Excel's and OpenDocument's spreadsheets are ZIP archives that name their parts at the
        // start.
        const QByteArray start = bytes.left(2048);
        const bool isSheet = start.contains("[Content_Types].xml") || start.contains("xl/")
                          || start.contains("opendocument.spreadsheet");
        return container == Container::Archive && isSheet ? Container::Spreadsheet : container;
    }
    if (isWave(bytes))
        return Container::Sound;
    return isBitmap(bytes) ? Container::Picture : Container::None;
}

QString guessFormat(const Input& input)
{
    if (pc8001::isT88(input.bytes) || pc8001::startsWithFile(input.bytes))
        return "cmt";
    constexpr qsizetype sampleLength = 256 * 1024;
    const QString text =
        decodeText(input.bytes.left(sampleLength), input.options.encoding).replace('\r', '\n');
    for (const auto& [format, pattern] : textClues) {
        if (text.contains(
                QRegularExpression(pattern, QRegularExpression::MultilineOption
                                                | QRegularExpression::CaseInsensitiveOption)))
            return format;
    }
    if (looksLikeAssembler(text))
        return "asm";
    return looksLikeATable(text) ? "csv" : "text";
}

} // namespace meikyu
