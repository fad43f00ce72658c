#include "model/statistics/score_estimate.h"

#include "model/base/portable_math.h"
#include "model/base/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tf {

ScoreEstimate ScoreEstimate::of(double points, double games)
{
    if (games == 0)
        return {};
    constexpr double z = 1.96;
    const double score = points / games;
    const double weight = z * z / games;
    const double middle = (score + weight / 2) / (1 + weight);
    const double reach = z * std::sqrt((score * (1 - score) + weight / 4) / games) / (1 + weight);
    return {score, score > 0 ? middle - reach : 0, score < 1 ? middle + reach : 1};
}

QString ScoreEstimate::scoreText() const
{
    return percentText(score, 1);
}

QString ScoreEstimate::intervalText() const
{
    return percentText(low, 1) + " – " + percentText(high, 1);
}

QString ScoreEstimate::eloText(int players) const
{
    return tf::eloText(eloOf(score, players), eloOf(low, players), eloOf(high, players));
}

QString eloText(double estimate, double low, double high)
{
    const auto text = [](double elo) {
        return (elo <= -0.5 ? "−" : "+")
               + (std::isinf(elo) ? QString("∞") : QString::number(std::abs(elo), 'f', 0));
    };
    return Tr::tr("%1 (%2 to %3)").arg(text(estimate), text(low), text(high));
}

double eloOf(double score, int players)
{
    return 400 / std::numbers::ln10 * portable::log((players - 1) * score / (1 - score));
}

double scoreOf(double eloLead)
{
    return 1 / (1 + portable::pow(10, -eloLead / 400));
}

} // namespace tf
