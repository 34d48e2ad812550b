#pragma once

#include <QList>

#include <cstdint>

namespace meikyu {

/// Random numbers that are the same for a seed on every platform (SplitMix64). The standard
/// library's distributions and shuffle are not. Draw at most once in any one expression, because
/// compilers evaluate arguments in different orders.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// From 0 to `limit - 1`.
    int below(qsizetype limit) { return int((next() >> 32) * std::uint64_t(limit) >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <typename List>
    auto pick(const List& items)
    {
        return items[below(qsizetype(items.size()))];
    }

private:
    std::uint64_t next()
    {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

} // namespace meikyu
