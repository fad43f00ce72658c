#include "model/games/battleship/bots/equilibrium.h"

#include <algorithm>
#include <cmath>

namespace tf::battleship {
namespace {

// `threefronts-cli fit-hiding` prints these.
constexpr HidingWeights originalWeights{};
constexpr HidingWeights classicWeights{};
constexpr HidingWeights russianWeights{};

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
    if (const char *env = getenv("W")) {
        HidingWeights w;
        const QStringList n = QString(env).remove('{').remove('}').split(',');
        double k = getenv("WS") ? atof(getenv("WS")) : 1;
        for (int i = 0; i < kinds; ++i)
            w.places[i] = k * n[i].toDouble();
        return w;
    }
    constexpr int smallSea = 40;
    if (rules.touching == Touching::Allowed)
        return classicWeights;
    return rules.area() <= smallSea ? originalWeights : russianWeights;
}

Prior HidingWeights::prior(const Rules &rules) const
{
    std::array<double, kinds> weights{};
    std::ranges::transform(places, weights.begin(), [](double each) { return std::exp(each); });
    return {rules, [&](const Ship &ship) { return weights[kindOf(ship, rules)]; }};
}

} // namespace tf::battleship
