#include "model/games/betelgeuse/bots/value_network.h"

#include "model/core/vectorized.h"
#include "model/games/betelgeuse/bots/layers.h"

#include <algorithm>
#include <numeric>

namespace tf::betelgeuse {
namespace {

Units rectified(const Units &units)
{
    return whereOn(units, units);
}

float dot(const Units &one, const Units &other)
{
    return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F);
}

} // namespace

const ValueNetwork &ValueNetwork::builtIn()
{
    static constexpr ValueNetwork fitted{
#include "model/games/betelgeuse/bots/weights.inc"
    };
    return fitted;
}

VECTORIZED void ValueNetwork::read(const Portrait &portrait, Pass &pass) const
{
    const std::size_t count = portrait.stars.size();
    pass.alone.assign(count, {});
    addWeighedForEach(pass.alone, portrait.stars, &rows[starLayer]);
    std::ranges::transform(pass.alone, pass.alone.begin(), rectified);

    pass.heard.resize(count);
    for (std::size_t star = 0; star < count; ++star) {
        Row heard{};
        for (std::size_t other = 0; other < count; ++other) {
            if (other != star)
                addProducts(heard, rows[hearingRow(portrait, star, other)], pass.alone[other]);
        }
        pass.heard[star] = heard;
    }
    pass.together.assign(count, {});
    addWeighedForEach(pass.together, pass.alone, &rows[selfLayer]);
    addWeighedForEach(pass.together, pass.heard, &rows[neighbourLayer]);

    Row mean{};
    Row largest{};
    for (Row &units : pass.together) {
        units = rectified(units);
        addScaled(mean, units, meanWeight / float(count));
        for (int unit = 0; unit < width; ++unit)
            largest[unit] = std::max(largest[unit], units[unit]);
    }
    std::ranges::copy(
        portrait.sky,
        std::ranges::copy(largest, std::ranges::copy(mean, pass.summary.begin()).out).out);
    pass.overview = rectified(weighed(pass.summary, &rows[summaryLayer]));
    pass.verdict = rectified(weighed(pass.overview, &rows[verdictLayer], pass.overview));
}

ByTemperament ValueNetwork::utilities(const Pass &pass) const
{
    ByTemperament utilities;
    for (int index = 0; index < temperamentCount; ++index) {
        const float logOdds = std::max(-30.0F, dot(pass.verdict, rows[utilityOutputs + index]));
        utilities[index] = 2 / (1 + std::exp(-logOdds)) - 1;
    }
    return utilities;
}

ByTemperament ValueNetwork::suspicions(const Pass &pass) const
{
    ByTemperament chances;
    for (int index = 0; index < temperamentCount; ++index)
        chances[index] = dot(pass.verdict, rows[suspicionOutputs + index]);
    const float highest = std::ranges::max(chances);
    for (float &chance : chances)
        chance = std::exp(std::max(-20.0F, chance - highest));
    const float total = std::reduce(chances.begin(), chances.end());
    for (float &chance : chances)
        chance /= total;
    return chances;
}

} // namespace tf::betelgeuse
