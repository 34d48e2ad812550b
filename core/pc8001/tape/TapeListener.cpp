#include "core/pc8001/tape/TapeListener.h"

#include "core/pc8001/tape/TapeSound.h"
#include "core/pc8001/tape/Wav.h"

#include <cmath>
#include <complex>
#include <numbers>
#include <optional>

// Each tone has a filter that sums one bit's worth of sound against it. The stronger says which bit
// is playing, whatever the sound's phase or level. A byte begins where a 1 gives way to a 0, and
// its bits are taken at the tape's own speed, which shows in how fast the high filter's phase
// turns.

namespace meikyu::pc8001 {
namespace {

using Complex = std::complex<double>;

/// Four samples to a cycle of the high tone.
constexpr int workingRate = 4 * highToneHertz;
/// The speed is averaged over this many seconds.
constexpr double speedMemory = 0.25;
constexpr double mostSpeedError = 0.12;
/// With less of its energy in the two tones, a sound is hiss. A pure tone has 1.
constexpr double leastPurity = 0.3;

/// Written out, because the standard operator also guards against infinities, at several times the
/// cost.
Complex times(Complex one, Complex other)
{
    return {one.real() * other.real() - one.imag() * other.imag(),
            one.real() * other.imag() + one.imag() * other.real()};
}

/// The sum of the last few values.
template <typename Value>
class Window {
public:
    explicit Window(int length) : values_(length) {}

    Value add(Value value)
    {
        sum_ += value - std::exchange(values_[next_], value);
        next_ = next_ + 1 == values_.size() ? 0 : next_ + 1;
        return sum_;
    }

private:
    std::vector<Value> values_;
    std::size_t next_ = 0;
    Value sum_{};
};

class ToneFilter {
public:
    ToneFilter(int hertz, double rate, int length)
        : turn_(std::polar(1.0, -2 * std::numbers::pi * hertz / rate)), window_(length)
    {}

    Complex add(double sample)
    {
        phase_ = times(phase_, turn_);
        return window_.add(phase_ * sample);
    }

private:
    Complex turn_;
    Complex phase_ = 1;
    Window<Complex> window_;
};

/// Says which bit each sample ends, and how long bits are.
class Demodulator {
public:
    explicit Demodulator(double rate)
        : rate_(rate), length_(int(std::lround(rate / baud))), low_(lowToneHertz, rate, length_),
          high_(highToneHertz, rate, length_), level_(length_), energy_(length_)
    {}

    /// Nothing where no tone is playing.
    std::optional<bool> add(double sample)
    {
        const Complex high = high_.add(sample);
        const double highEnergy = std::norm(high);
        const double lowEnergy = std::norm(low_.add(sample));
        const double level = level_.add(sample);
        const double energy = energy_.add(sample * sample) - level * level / length_;
        if (2 * (highEnergy + lowEnergy) <= leastPurity * length_ * energy)
            return std::nullopt;
        // Only while the high tone fills the filter is its phase that of the tone.
        constexpr double clearly = 20;
        if (highEnergy > clearly * lowEnergy)
            turning_ += (times(high, std::conj(lastHigh_)) - turning_) / (speedMemory * rate_);
        lastHigh_ = high;
        return highEnergy > lowEnergy;
    }

    double samplesPerBit() const
    {
        const double error = std::arg(turning_) * rate_ / (2 * std::numbers::pi) / highToneHertz;
        return rate_ / baud / (1 + std::clamp(error, -mostSpeedError, mostSpeedError));
    }

private:
    double rate_;
    int length_;
    ToneFilter low_;
    ToneFilter high_;
    Window<double> level_;
    Window<double> energy_;
    Complex lastHigh_;
    Complex turning_;
};

/// Gathers a start bit, eight bits and the first stop bit.
class Framer {
public:
    void add(std::optional<bool> bit, const Demodulator& source)
    {
        if (taken_ < 0) {
            if (wasHigh_ && bit == false) {
                spacing_ = source.samplesPerBit();
                wait_ = spacing_ / 2;
                taken_ = 0;
            }
            wasHigh_ = bit.value_or(wasHigh_);
        } else if (--wait_ < 0.5) {
            wait_ += spacing_;
            take(bit);
        }
    }

    QByteArray bytes;

private:
    void take(std::optional<bool> bit)
    {
        constexpr int stopBit = 9;
        const bool isHigh = bit.value_or(false);
        if (taken_ == stopBit && isHigh)
            bytes += char(byte_);
        else if (taken_ > 0)
            byte_ = byte_ >> 1 | (isHigh ? 0x80 : 0);
        const bool isFalseStart = taken_ == 0 && bit != false;
        taken_ = isFalseStart || taken_ == stopBit ? -1 : taken_ + 1;
        wasHigh_ = isHigh;
    }

    int taken_ = -1; ///< Bits of the byte under way; -1 between bytes.
    bool wasHigh_ = false;
    double spacing_ = 0;
    double wait_ = 0;
    int byte_ = 0;
};

} // namespace

QByteArray bytesInRecording(QByteArrayView wav, const Progress& progress)
{
    const Sound sound = soundInWav(wav, workingRate, progress);
    Demodulator demodulator(sound.rate);
    Framer framer;
    const qsizetype count = std::ssize(sound.samples);
    for (qsizetype index = 0; index < count; ++index) {
        if (index % workingRate == 0)
            progress.report(index, count);
        framer.add(demodulator.add(sound.samples[index]), demodulator);
    }
    return framer.bytes;
}

} // namespace meikyu::pc8001
