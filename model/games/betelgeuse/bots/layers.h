#pragma once

#include "model/games/betelgeuse/bots/value_network.h"

#include <cstring>
#include <span>

namespace tf::betelgeuse {

// The arithmetic that the network and its gradient share.

using Units = ValueNetwork::Row;

/// Left to itself, GCC splits these sums at odd places and runs at a third of the speed.
using Lanes [[gnu::vector_size(32)]] = float;
inline constexpr std::size_t lanesWide = sizeof(Lanes) / sizeof(float);

/// Adds each input times its row of weights, for several sums at once so that each weight is
/// fetched only once.
template <std::size_t Count>
void addWeighed(const std::array<Units *, Count> &sums,
                const std::array<const float *, Count> &inputs, std::span<const Units> weights)
{
    constexpr std::size_t parts = 4; // Three sums of so many fit in the registers.
    for (std::size_t first = 0; first < ValueNetwork::width; first += parts * lanesWide) {
        std::array<std::array<Lanes, parts>, Count> held;
#pragma GCC unroll 12
        for (std::size_t at = 0; at < Count * parts; ++at)
            std::memcpy(&held[at / parts][at % parts],
                        &(*sums[at / parts])[first + at % parts * lanesWide], sizeof(Lanes));
        for (std::size_t row = 0; row < weights.size(); ++row) {
#pragma GCC unroll 12
            for (std::size_t at = 0; at < Count * parts; ++at) {
                Lanes lanes;
                std::memcpy(&lanes, &weights[row][first + at % parts * lanesWide], sizeof lanes);
                held[at / parts][at % parts] += inputs[at / parts][row] * lanes;
            }
        }
#pragma GCC unroll 12
        for (std::size_t at = 0; at < Count * parts; ++at)
            std::memcpy(&(*sums[at / parts])[first + at % parts * lanesWide],
                        &held[at / parts][at % parts], sizeof(Lanes));
    }
}

inline Units weighed(std::span<const float> inputs, const Units *weights, Units sum = {})
{
    addWeighed<1>({&sum}, {inputs.data()}, {weights, inputs.size()});
    return sum;
}

/// The same layer for every star.
template <std::size_t Inputs>
void addWeighedForEach(std::vector<Units> &sums,
                       const std::vector<std::array<float, Inputs>> &inputs, const Units *weights)
{
    for (std::size_t first = 0; first < sums.size(); first += 3) {
        // The last star may fill the group, and gets the same sum each time.
        const std::size_t second = std::min(first + 1, sums.size() - 1);
        const std::size_t third = std::min(first + 2, sums.size() - 1);
        addWeighed<3>({&sums[first], &sums[second], &sums[third]},
                      {inputs[first].data(), inputs[second].data(), inputs[third].data()},
                      {weights, Inputs});
    }
}

inline void addScaled(Units &__restrict sum, const Units &row, float factor)
{
    for (int unit = 0; unit < ValueNetwork::width; ++unit)
        sum[unit] += factor * row[unit];
}

inline void addProducts(Units &__restrict sum, const Units &one, const Units &other)
{
    for (int unit = 0; unit < ValueNetwork::width; ++unit)
        sum[unit] += one[unit] * other[unit];
}

/// Units that are off pass nothing on, in either direction.
inline Units whereOn(const Units &units, Units values)
{
    for (int unit = 0; unit < ValueNetwork::width; ++unit)
        values[unit] = units[unit] > 0 ? values[unit] : 0;
    return values;
}

/// The row that says how well one star hears another.
inline int hearingRow(const Portrait &portrait, std::size_t star, std::size_t other)
{
    const int trip = portrait.travel[star * portrait.stars.size() + other];
    return ValueNetwork::hearing + std::min(trip, ValueNetwork::distances - 1);
}

} // namespace tf::betelgeuse
