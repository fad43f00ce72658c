#pragma once

#include "model/learning/architecture.h"
#include "model/learning/matrix.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

// The arithmetic of inference. It is always inlined, so that it is compiled into each version of
// vectorized() work: Clang would flatten only the first level of calls.
// Every row that is summed into is a multiple of `blockWidth` long.

namespace tf::learning {

/// Left to itself, GCC splits these sums at odd places and runs at a third of the speed.
using Lanes [[gnu::vector_size(32)]] = float;
inline constexpr std::size_t laneCount = sizeof(Lanes) / sizeof(float);

[[gnu::always_inline]] inline void load(Lanes &lanes, std::span<const float> row, std::size_t first)
{
    std::memcpy(&lanes, &row[first], sizeof lanes);
}

[[gnu::always_inline]] inline void store(const Lanes &lanes, std::span<float> row,
                                         std::size_t first)
{
    std::memcpy(&row[first], &lanes, sizeof lanes);
}

[[gnu::always_inline]] inline void addScaled(std::span<float> sum, std::span<const float> row,
                                             float factor)
{
    for (std::size_t first = 0; first < sum.size(); first += laneCount) {
        Lanes total;
        Lanes term;
        load(total, sum, first);
        load(term, row, first);
        store(total + factor * term, sum, first);
    }
}

/// Adds some rows of a matrix, keeping the sums in registers meanwhile.
[[gnu::always_inline]] inline void addRows(std::span<float> sum, const Matrix &matrix,
                                           std::span<const std::uint16_t> rows)
{
    constexpr std::size_t parts = blockWidth / laneCount;
    for (std::size_t first = 0; first < sum.size(); first += blockWidth) {
        std::array<Lanes, parts> held;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < parts; ++at)
            load(held[at], sum, first + at * laneCount);
        for (const int row : rows) {
#pragma GCC unroll 4
            for (std::size_t at = 0; at < parts; ++at) {
                Lanes lanes;
                load(lanes, matrix[row], first + at * laneCount);
                held[at] += lanes;
            }
        }
#pragma GCC unroll 4
        for (std::size_t at = 0; at < parts; ++at)
            store(held[at], sum, first + at * laneCount);
    }
}

/// Adds each input times its row of weights, for several sums at once so that each weight is
/// fetched only once.
template <std::size_t Count>
[[gnu::always_inline]] inline void
addWeightedSums(const std::array<std::span<float>, Count> &sums,
                const std::array<std::span<const float>, Count> &inputs,
                std::span<const float> weights)
{
    // The sums and the weights must fit in 16 registers: the stack is slow for them on Windows.
    constexpr std::size_t parts = Count > 2 ? 2 : blockWidth / laneCount;
    const std::size_t width = sums[0].size();
    for (std::size_t first = 0; first < width; first += parts * laneCount) {
        std::array<Lanes, Count * parts> held;
#pragma GCC unroll 12
        for (std::size_t at = 0; at < held.size(); ++at)
            load(held[at], sums[at / parts], first + at % parts * laneCount);
        for (std::size_t row = 0; row < inputs[0].size(); ++row) {
#pragma GCC unroll 12
            for (std::size_t at = 0; at < held.size(); ++at) {
                Lanes lanes;
                load(lanes, weights.subspan(row * width + first), at % parts * laneCount);
                held[at] += inputs[at / parts][row] * lanes;
            }
        }
#pragma GCC unroll 12
        for (std::size_t at = 0; at < held.size(); ++at)
            store(held[at], sums[at / parts], first + at % parts * laneCount);
    }
}

/// Does the rows of a product from `row` on, `Count` at a time, and gives the first that is left.
template <std::size_t Count>
[[gnu::always_inline]] inline int addProductRows(Matrix &sums, const Matrix &inputs,
                                                 std::span<const float> weights, int firstSum,
                                                 int row)
{
    while (row + int(Count) <= inputs.rows()) {
        std::array<std::span<float>, Count> sumRows;
        std::array<std::span<const float>, Count> inputRows;
        for (std::size_t at = 0; at < Count; ++at, ++row) {
            sumRows[at] = sums[firstSum + row];
            inputRows[at] = inputs[row];
        }
        addWeightedSums(sumRows, inputRows, weights);
    }
    return row;
}

/// sums += inputs × weights, from row `firstSum` on. The weights have a row for each column of the
/// inputs.
[[gnu::always_inline]] inline void addMatrixProduct(Matrix &sums, const Matrix &inputs,
                                                    std::span<const float> weights,
                                                    int firstSum = 0)
{
    int row = addProductRows<6>(sums, inputs, weights, firstSum, 0);
    row = addProductRows<3>(sums, inputs, weights, firstSum, row);
    row = addProductRows<2>(sums, inputs, weights, firstSum, row);
    addProductRows<1>(sums, inputs, weights, firstSum, row);
}

[[gnu::always_inline]] inline void swapHalves(std::span<float> row)
{
    std::ranges::swap_ranges(row.first(row.size() / 2), row.last(row.size() / 2));
}

} // namespace tf::learning
