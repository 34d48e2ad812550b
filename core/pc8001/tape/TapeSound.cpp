#include "core/pc8001/tape/TapeSound.h"

#include "core/base/Bytes.h"

#include <cmath>
#include <numbers>

namespace meikyu::pc8001 {
namespace {

constexpr int sampleRate = 48'000;
constexpr int bytesPerSample = 2;
constexpr int samplesPerBit = sampleRate / ticksPerSecond * ticksPerBit;
constexpr double amplitude = 26'000;

/// One bit's worth of a sine wave; silence for 0 Hz.
QByteArray bitOf(int hertz)
{
    QByteArray samples;
    for (int index = 0; index < samplesPerBit; ++index)
        samples += littleEndian(
            std::lround(amplitude * std::sin(2 * std::numbers::pi * hertz * index / sampleRate)),
            bytesPerSample);
    return samples;
}

QByteArray wavHeader(qsizetype length)
{
    const QByteArray pcmMono = littleEndian(1) + littleEndian(1);
    const QByteArray format = pcmMono + littleEndian(sampleRate, 4)
                            + littleEndian(sampleRate * bytesPerSample, 4)
                            + littleEndian(bytesPerSample) + littleEndian(8 * bytesPerSample);
    const QByteArray chunks =
        "WAVEfmt " + littleEndian(format.size(), 4) + format + "data" + littleEndian(length, 4);
    return "RIFF" + littleEndian(chunks.size() + length, 4) + chunks;
}

} // namespace

QByteArray wavOf(const Timeline& timeline)
{
    const QByteArray zero = bitOf(lowToneHertz);
    const QByteArray one = bitOf(highToneHertz);
    // In the order of Stretch::Type.
    const std::array tones{bitOf(0), zero, one};

    const qsizetype length = ticksOf(timeline) / ticksPerBit * one.size();
    QByteArray wav = wavHeader(length);
    wav.reserve(wav.size() + length);
    for (const Stretch& stretch : timeline) {
        if (stretch.type != Stretch::Type::Data)
            wav += tones[int(stretch.type)].repeated(stretch.ticks / ticksPerBit);
        for (const char byte : stretch.bytes) {
            const int frame = 0b11'0000'0000'0 | quint8(byte) << 1;
            for (int bit = 0; bit < ticksPerByte / ticksPerBit; ++bit)
                wav += (frame >> bit & 1) != 0 ? one : zero;
        }
    }
    return wav;
}

} // namespace meikyu::pc8001
