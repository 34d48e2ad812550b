#include "core/pc8001/tape/Wav.h"

#include "core/base/Bytes.h"
#include "core/base/Error.h"

#include <QtEndian>

namespace meikyu::pc8001 {
namespace {

enum Coding { WholeNumbers = 1, FloatingPoint = 3, Extensible = 0xFFFE };

constexpr int fileHeaderLength = 12;
constexpr int chunkHeaderLength = 8;

/// Offsets in the chunk "fmt ".
namespace field {
constexpr int coding = 0;
constexpr int channels = 2;
constexpr int rate = 4;
constexpr int bitsPerSample = 14;
constexpr int extendedCoding = 24; ///< The real coding, where the first says Extensible.
} // namespace field

/// The body of a chunk. A recording that was cut off gives what there is.
QByteArrayView chunkOf(QByteArrayView wav, QByteArrayView name)
{
    for (qsizetype offset = fileHeaderLength; offset + chunkHeaderLength <= wav.size();) {
        const QByteArrayView rest = wav.sliced(offset + chunkHeaderLength);
        const qsizetype length = qFromLittleEndian<quint32>(wav.data() + offset + 4);
        // A recorder that was never stopped leaves the length at 0.
        if (wav.sliced(offset).startsWith(name))
            return length == 0 ? rest : rest.first(std::min(length, rest.size()));
        offset += chunkHeaderLength + length + length % 2;
    }
    return {};
}

struct Samples {
    QByteArrayView data;
    int channels;
    int width; ///< In bytes.
    bool isFloat;

    qsizetype count() const { return data.size() / (channels * width); }

    float at(qsizetype index, int channel) const
    {
        const char* const sample = data.data() + (index * channels + channel) * width;
        if (isFloat) {
            const auto value = qFromLittleEndian<float>(sample);
            return std::isfinite(value) ? std::clamp(value, -1.0F, 1.0F) : 0;
        }
        // Only bytes are unsigned. Of anything wider, the top two bytes are plenty.
        return width == 1 ? float(quint8(*sample) - 128) / 128
                          : float(qFromLittleEndian<qint16>(sample + width - 2)) / 32768;
    }

    /// How much a channel swings, judged from a scattering of its samples.
    double loudnessOf(int channel) const
    {
        constexpr qsizetype spots = 20'000;
        double sum = 0;
        for (qsizetype index = 1; index < count(); index += 1 + count() / spots)
            sum += std::abs(at(index, channel) - at(index - 1, channel));
        return sum;
    }
};

} // namespace

Sound soundInWav(QByteArrayView wav, int leastRate, const Progress& progress)
{
    // Below this, the higher tone of a tape cannot be recorded.
    constexpr quint32 lowestRate = 6000;
    constexpr int mostChannels = 8;
    const QByteArrayView format = chunkOf(wav, "fmt ");
    if (format.size() < field::bitsPerSample + 2)
        throw Error(Tr::tr("This is not a WAV file, or it is cut off."));
    const bool isExtended =
        wordAt(format, field::coding) == Extensible && format.size() >= field::extendedCoding + 2;
    const int coding = wordAt(format, isExtended ? field::extendedCoding : field::coding);
    const quint32 rate = qFromLittleEndian<quint32>(format.data() + field::rate);
    const Samples samples{chunkOf(wav, "data"), wordAt(format, field::channels),
                          wordAt(format, field::bitsPerSample) / 8, coding == FloatingPoint};
    const bool isPlain = samples.isFloat
                           ? samples.width == 4
                           : coding == WholeNumbers && samples.width >= 1 && samples.width <= 4;
    if (!isPlain || samples.channels < 1 || samples.channels > mostChannels || rate < lowestRate)
        throw Error(Tr::tr(
            "This sound is compressed, or its rate is too low. Save it as plain PCM at 8,000 Hz or more."));

    int loudest = 0;
    for (int channel = 1; channel < samples.channels; ++channel)
        loudest = samples.loudnessOf(channel) > samples.loudnessOf(loudest) ? channel : loudest;
    const qsizetype group = std::max<qsizetype>(1, rate / leastRate);
    Sound sound{double(rate) / double(group), std::vector<float>(samples.count() / group)};
    for (qsizetype index = 0; index < std::ssize(sound.samples); ++index) {
        progress.stopIfCancelled();
        float sum = 0;
        for (qsizetype each = 0; each < group; ++each)
            sum += samples.at(index * group + each, loudest);
        sound.samples[index] = sum / float(group);
    }
    return sound;
}

} // namespace meikyu::pc8001
