#include "model/statistics/glicko.h"

#include "model/base/portable_math.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tf {

namespace {

constexpr double pointsPerLogOdds = 400 / std::numbers::ln10;

/// The volatility that best explains an improvement of this size, by bisection.
double nextVolatility(double volatility, double spread, double variance, double improvement)
{
    constexpr double steadiness = 0.5;
    const double old = 2 * portable::log(volatility);
    const auto slope = [&](double x) {
        const double total = spread * spread + variance + portable::exp(x);
        return portable::exp(x) * (improvement * improvement - total) / (2 * total * total)
               - (x - old) / (steadiness * steadiness);
    };
    double low = old - 1;
    double high = old + 1;
    while (high - low > 1e-6)
        (slope((low + high) / 2) > 0 ? low : high) = (low + high) / 2;
    return portable::exp((low + high) / 4);
}

} // namespace

Glicko Glicko::after(std::span<const Game> games) const
{
    double information = 0;
    double surprise = 0;
    for (const Game &game : games) {
        const double weight =
            1
            / std::sqrt(
                1 + 3 * portable::pow(game.deviation / pointsPerLogOdds / std::numbers::pi, 2));
        const double expected =
            1 / (1 + portable::exp(weight * (game.opponent - rating) / pointsPerLogOdds));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (game.score - expected);
    }
    information = std::max(information, 1e-9);

    const double spread = deviation / pointsPerLogOdds;
    const double newVolatility =
        nextVolatility(volatility, spread, 1 / information, surprise / information);
    const double newSpread =
        1 / std::sqrt(1 / (spread * spread + newVolatility * newVolatility) + information);
    return {rating + pointsPerLogOdds * newSpread * newSpread * surprise,
            std::min(newcomersDeviation, pointsPerLogOdds * newSpread), newVolatility};
}

Glicko Glicko::afterIdling(double periods) const
{
    return {rating,
            std::min(newcomersDeviation,
                     portable::hypot(deviation, pointsPerLogOdds * volatility
                                                    * std::sqrt(std::max(0.0, periods)))),
            volatility};
}

} // namespace tf
