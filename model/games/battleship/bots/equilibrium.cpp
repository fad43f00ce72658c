#include "model/games/battleship/bots/equilibrium.h"

#include "model/base/portable_math.h"

#include <algorithm>

namespace tf::battleship {
namespace {

// `threefronts-cli fit-hiding` prints these. Each row is a length.
// clang-format off
constexpr HidingWeights originalWeights{{
     0.06,  0.07,  0.01,  0.00,  0.10,  0.04,  0.00,  0.00,  0.05,
     0.10, -0.08,  0.00,  0.06,  0.04,  0.00, -0.09, -0.05,  0.00,
     0.00, -0.10,  0.00,  0.15,  0.09,  0.00, -0.22,  0.18,  0.00,
     0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,
     0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,
}};
constexpr HidingWeights classicWeights{{
     0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,
     0.54,  0.07,  0.19, -0.05, -0.13, -0.17,  0.09, -0.14, -0.13,
     0.46,  0.16,  0.12,  0.25,  0.02, -0.04, -0.07, -0.17, -0.19,
     0.41,  0.15,  0.11,  0.15,  0.06, -0.05, -0.08, -0.16, -0.20,
     0.27,  0.09,  0.00,  0.13,  0.04,  0.02, -0.05, -0.09, -0.15,
}};
constexpr HidingWeights russianWeights{{
    -0.12,  0.03, -0.07,  0.00,  0.01,  0.07,  0.00,  0.00,  0.04,
     0.22, -0.04, -0.11,  0.03, -0.07,  0.00,  0.04, -0.03, -0.02,
     0.39, -0.02,  0.12, -0.03, -0.37, -0.15,  0.00, -0.18, -0.12,
     0.48,  0.16,  0.28, -0.24, -0.37, -0.34,  0.00, -0.30, -0.29,
     0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,  0.00,
}};
// clang-format on

} // namespace

Distances distancesToCoast(const Ship &ship, const Rules &rules)
{
    const QRect hull = ship.rect();
    const int columns = std::min(hull.left(), rules.width - 1 - hull.right());
    const int rows = std::min(hull.top(), rules.height - 1 - hull.bottom());
    const bool liesDown = ship.length == 1 ? columns < rows : ship.isVertical;
    return liesDown ? Distances{columns, rows} : Distances{rows, columns};
}

int HidingWeights::kindOf(const Ship &ship, const Rules &rules)
{
    const auto [fromSide, fromEnd] = distancesToCoast(ship, rules);
    return ((std::min(ship.length, lengths) - 1) * distances + std::min(fromSide, distances - 1))
               * distances
           + std::min(fromEnd, distances - 1);
}

HidingWeights HidingWeights::fittedFor(const Rules &rules)
{
    constexpr int smallSea = 40;
    if (rules.touching == Touching::Allowed)
        return classicWeights;
    return rules.area() <= smallSea ? originalWeights : russianWeights;
}

Prior HidingWeights::prior(const Rules &rules) const
{
    std::array<double, kinds> weights{};
    std::ranges::transform(places, weights.begin(),
                           [](double each) { return portable::exp(each); });
    return {rules, [&](const Ship &ship) { return weights[kindOf(ship, rules)]; }};
}

} // namespace tf::battleship
