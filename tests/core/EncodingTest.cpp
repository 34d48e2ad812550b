#include "core/import/Encoding.h"

#include "core/base/Entries.h"
#include "core/import/Lines.h"
#include "tests/support/Dungeons.h"

namespace meikyu {
namespace {

TEST(Encoding, EachThatIsOfferedIsRead)
{
    const QMap<QString, QByteArray> spellings{{"Shift_JIS", "\x94\x4E"},
                                              {"PC-8001", "\xF2"},
                                              {"EUC-JP", "\xC7\xAF"},
                                              {"ISO-2022-JP", "\x1B$BG/\x1B(B"},
                                              {"UTF-16LE", "\x74\x5E"}};
    for (const auto [name, bytes] : entriesOf(spellings)) {
        EXPECT_THAT(usualEncodings(), testing::Contains(name));
        EXPECT_EQ(decodeText(bytes, name), "年") << qPrintable(name);
    }
    EXPECT_EQ(decodeText("\x80", "windows-1252"), "€");
}

TEST(Encoding, ShiftJisIsAsWindowsWritesIt)
{
    EXPECT_EQ(decodeText("\x87\x40\x81\x60\\~\xB1", "Shift_JIS"), "①～\\~ｱ");
}

TEST(Encoding, OnlyCtrlZEndsAText)
{
    for (const char* name : {"", "Shift_JIS", "EUC-JP"}) {
        const QString text = decodeText("a\xFF \nb\x7F\nc\n\x1A\nd\n", name);
        EXPECT_EQ(linesOf(text).size(), 3) << name;
    }
}

} // namespace
} // namespace meikyu
