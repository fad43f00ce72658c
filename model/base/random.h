#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace tf {

using Seed = std::uint64_t;

/// SplitMix64. Saves replay through it, so its output is part of the save format and never changes.
class Random
{
public:
    explicit constexpr Random(Seed seed) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to bound - 1. The bias, under 2^-32, is far below what any game could show.
    constexpr int below(int bound) { return int(next() % std::uint64_t(bound)); }
    /// From low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// At least 0 and under 1.
    constexpr double fraction() { return double(next() >> 11) * 0x1p-53; }
    constexpr bool chance(double probability) { return fraction() < probability; }

    template <class List>
    constexpr auto pick(const List &list)
    {
        return list[below(int(std::size(list)))];
    }

    template <class List>
    constexpr void shuffle(List &list)
    {
        for (int last = int(std::size(list)) - 1; last > 0; --last)
            std::swap(list[last], list[below(last + 1)]);
    }

    /// An independent generator for each key. This one is left as it is.
    constexpr Random branch(std::uint64_t key) const
    {
        return Random(Random(Random(*this).next() ^ key).next());
    }

private:
    std::uint64_t m_state;
};

/// A game's source of chance. It has no state, so undoing an action cannot reroll it.
class Dice
{
public:
    explicit constexpr Dice(Seed seed) : m_seed(seed) {}

    /// The rolls for the nth event of one purpose at one turn and place.
    constexpr Random roll(std::string_view purpose, int turn = 0, int place = 0, int nth = 0) const
    {
        Random random(m_seed);
        for (const char letter : purpose)
            random = random.branch(std::uint8_t(letter));
        return random.branch(turn).branch(place).branch(nth);
    }

private:
    Seed m_seed;
};

} // namespace tf
