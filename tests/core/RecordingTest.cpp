#include "core/model/Image.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"

namespace meikyu {
namespace {

/// sox plays the part of a cassette deck and a sound card.
class Recording : public testing::Test, public Scratch {
protected:
    Recording() { write("clean.wav", written(sampleFloor(), "wav")); }

    static Dungeon heardIn(const QByteArray& wav)
    {
        return readFrom(wav, {}, {.size = QSize(9, 9)});
    }
};

TEST_F(Recording, ComesBackAtAnyRateDepthPolarityAndSpeedThroughHiss)
{
    const QList<std::pair<const char*, const char*>> decks{
        {"-r 44100 -b 16 -c 2", "speed 1.04"},
        {"-r 48000 -b 16 -c 1", "speed 0.96 vol -1"},
        {"-r 22050 -b 8 -c 1", "speed 1.02 highpass 300 lowpass 4000"},
        {"-r 11025 -b 8 -c 2", "vol -0.5 dcshift 0.1"},
        {"-r 8000 -b 16 -c 1", "speed 0.98"},
        {"-r 96000 -b 24 -c 2", "vol 0.05 remix 0 1"}};
    for (const auto& [form, effects] : decks) {
        const Ran ran = shell(
            QString(
                "sox -R clean.wav -b 16 padded.wav vol 0.5 pad 1 1 && sox -R padded.wav hiss.wav synth whitenoise vol 0.15 && sox -R -m padded.wav hiss.wav %1 worn.wav %2")
                .arg(form, effects));
        ASSERT_EQ(ran.status, 0) << qPrintable(ran.err);
        EXPECT_EQ(refusalOf([&] { EXPECT_EQ(heardIn(read("worn.wav")), sampleFloor()); }),
                  "(no error)")
            << form << ' ' << effects;
    }
}

TEST_F(Recording, OfAnotherModemIsHeard)
{
    write("map.cmt", written(sampleFloor(), "cmt"));
    shell(
        "minimodem --tx -M 2400 -S 1200 --startbits 1 --stopbits 2 -8 -f other.wav 600 < map.cmt && sox other.wav padded.wav pad 0.5 0.5");
    EXPECT_EQ(heardIn(read("padded.wav")), sampleFloor());
}

TEST_F(Recording, WithADropOutOrOnlyMusicIsRefused)
{
    QByteArray wav = read("clean.wav");
    const qsizetype gap = wav.size() / 50;
    int refused = 0;
    for (qsizetype at = gap; at + gap < wav.size(); at += 2 * gap) {
        const QByteArray damaged = QByteArray(wav).replace(at, gap, QByteArray(gap, wav[at]));
        refused +=
            int(refusalOf([&] { EXPECT_EQ(heardIn(damaged), sampleFloor()); }) != "(no error)");
    }
    EXPECT_GT(refused, 0);

    shell("sox -n -r 22050 -b 16 music.wav synth 2 sine 440-3000");
    EXPECT_THAT(refusalOf([&] { heardIn(read("music.wav")); }), Mentions("holds no block"));
}

} // namespace
} // namespace meikyu
