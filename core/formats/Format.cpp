#include "core/formats/Format.h"

#include "core/base/Error.h"
#include "core/formats/Bin.h"
#include "core/formats/EngineWriter.h"
#include "core/formats/IntelHex.h"
#include "core/formats/Source.h"
#include "core/formats/Tape.h"
#include "core/formats/Tmx.h"
#include "core/formats/basic/BasicWriter.h"
#include "core/formats/basic/Starter.h"
#include "core/formats/rows/Csv.h"
#include "core/formats/rows/Text.h"
#include "core/import/notations/Notations.h"

#include <QFileInfo>

namespace meikyu {
namespace {

using enum Format::Trait;

constexpr int block = Packable | Bare | TakesLegend;

constexpr Format formats[] = {
    {"bin", QT_TRANSLATE_NOOP("Tr", "Binary image"), "bin", block, writeBin, blockLoad,
     binSections},
    {"basic", QT_TRANSLATE_NOOP("Tr", "N-BASIC loader with symbol rows"), "bas", Text | Numbered,
     writeBasic, basicLoad, basicSections},
    {"basic-hex", QT_TRANSLATE_NOOP("Tr", "N-BASIC loader with hex rows and checksums"), "bas",
     Text | Numbered, writeBasicHex, basicHexLoad, basicSections},
    {"basic-data", QT_TRANSLATE_NOOP("Tr", "N-BASIC DATA lines alone"), "bas",
     Text | Numbered | TakesLegend, writeBasicData, blockLoad, basicSections},
    {"cmt", QT_TRANSLATE_NOOP("Tr", "Tape image (CMT)"), "cmt", Tape | block, writeCmt, tapeLoad,
     tapeSections},
    {"t88", QT_TRANSLATE_NOOP("Tr", "Tape image (T88)"), "t88", Tape | block, writeT88, tapeLoad,
     tapeSections},
    {"wav", QT_TRANSLATE_NOOP("Tr", "Tape sound (WAV)"), "wav", Tape | block, writeWav, tapeLoad,
     recordingSections},
    {"starter", QT_TRANSLATE_NOOP("Tr", "A game's N-BASIC starter alone"), "bas",
     Text | Packable | GameOnly, writeStarter, tapeLoad},
    {"n80", QT_TRANSLATE_NOOP("Tr", "Memory image for emulators (N80)"), "n80",
     GameOnly | EngineOnly, writeN80, nullptr},
    {"html", QT_TRANSLATE_NOOP("Tr", "Web page that plays the game"), "html",
     Text | GameOnly | EngineOnly, writeHtml, nullptr},
    {"hex", QT_TRANSLATE_NOOP("Tr", "Intel HEX"), "hex", Text | block, writeIntelHex, blockLoad,
     intelHexSections},
    {"asm", QT_TRANSLATE_NOOP("Tr", "Z80 assembler"), "asm", Text | TakesLegend, writeAssembler,
     blockLoad, sourceSections},
    {"c", QT_TRANSLATE_NOOP("Tr", "C array"), "h", Text | TakesLegend, writeC, blockLoad,
     sourceSections},
    {"text", QT_TRANSLATE_NOOP("Tr", "Text with symbol rows"), "txt",
     Text | CellsOnly | TakesLegend, writeText, blockLoad, textSections},
    {"csv", QT_TRANSLATE_NOOP("Tr", "CSV for spreadsheets"), "csv", Text | CellsOnly | TakesLegend,
     writeCsv, blockLoad, tableSections},
    {"tmx", QT_TRANSLATE_NOOP("Tr", "Tiled map (TMX)"), "tmx", Text, writeTmx, blockLoad,
     tiledSections},
};

} // namespace

std::span<const Format> allFormats()
{
    return formats;
}

const Format* findFormat(const QString& id)
{
    for (const Format& format : formats) {
        if (id.compare(format.id, Qt::CaseInsensitive) == 0)
            return &format;
    }
    return nullptr;
}

const Format& formatNamed(const QString& id)
{
    if (const Format* format = findFormat(id))
        return *format;
    QStringList ids;
    for (const Format& format : formats)
        ids << format.id;
    throw Error(Tr::tr("There is no format \"%1\". Choose from: %2.").arg(id, ids.join(", ")));
}

const Format* formatForPath(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format& format : formats) {
        if (extension == format.extension)
            return &format;
    }
    return nullptr;
}

} // namespace meikyu
