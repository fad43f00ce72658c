#include "model/games/betelgeuse/duel/value_network.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace tf::betelgeuse {
namespace {

using Units = ValueNetwork::Row;

constexpr float meanWeight = 3;

inline void addScaled(Units &__restrict sum, const Units &__restrict row, float factor)
{
#pragma GCC unroll 32
    for (int unit = 0; unit < ValueNetwork::width; ++unit)
        sum[unit] += factor * row[unit];
}

Units layerOf(std::span<const float> facts, const Units *weights)
{
    Units units{};
    for (const float fact : facts)
        addScaled(units, *weights++, fact);
    for (float &unit : units)
        unit = std::max(0.0F, unit);
    return units;
}

} // namespace

const ValueNetwork &ValueNetwork::builtIn()
{
    static constexpr ValueNetwork fitted{
#include "model/core/vectorized.h"
#include "model/games/betelgeuse/duel/weights.inc"
    };
    return fitted;
}

VECTORIZED float ValueNetwork::utility(const Portrait &portrait, Pass &pass) const
{
    Row mean{};
    Row largest{};
    pass.stars.clear();
    for (const auto &facts : portrait.stars) {
        pass.stars.push_back(layerOf(facts, rows.data()));
        addScaled(mean, pass.stars.back(), meanWeight / float(portrait.stars.size()));
        std::ranges::transform(largest, pass.stars.back(), largest.begin(),
                               [](float one, float other) { return std::max(one, other); });
    }
    std::ranges::copy(
        portrait.sky,
        std::ranges::copy(largest, std::ranges::copy(mean, pass.summary.begin()).out).out);
    pass.hidden = layerOf(pass.summary, &rows[Portrait::starFacts]);
    pass.logOdds =
        std::inner_product(pass.hidden.begin(), pass.hidden.end(), rows.back().begin(), 0.0F);
    return std::tanh(pass.logOdds / 2);
}

void ValueNetwork::addGradient(const Portrait &portrait, const Pass &pass, float error,
                               ValueNetwork &gradient) const
{
    addScaled(gradient.rows.back(), pass.hidden, error);
    Row blame;
    for (int unit = 0; unit < width; ++unit)
        blame[unit] = pass.hidden[unit] > 0 ? error * rows.back()[unit] : 0;
    std::array<float, summaryFacts> summaryBlame;
    for (int fact = 0; fact < summaryFacts; ++fact) {
        addScaled(gradient.rows[Portrait::starFacts + fact], blame, pass.summary[fact]);
        summaryBlame[fact] = std::inner_product(blame.begin(), blame.end(),
                                                rows[Portrait::starFacts + fact].begin(), 0.0F);
    }
    for (std::size_t star = 0; star < portrait.stars.size(); ++star) {
        for (int unit = 0; unit < width; ++unit) {
            const float value = pass.stars[star][unit];
            const float ofLargest =
                value == pass.summary[width + unit] ? summaryBlame[width + unit] : 0;
            blame[unit] = value > 0 ? summaryBlame[unit] * meanWeight / float(portrait.stars.size())
                                          + ofLargest
                                    : 0;
        }
        for (int fact = 0; fact < Portrait::starFacts; ++fact)
            addScaled(gradient.rows[fact], blame, portrait.stars[star][fact]);
    }
}

} // namespace tf::betelgeuse
