#include "model/games/evopawness/bots/evaluation.h"

#include "model/base/portable_math.h"

#include <algorithm>
#include <cmath>

namespace tf::evopawness {

Evaluation::Evaluation(const Rules &rules, const QuantizedNetwork &network)
    : m_network(&network), m_features(rules), m_quietLimit(rules.quietLimit)
{}

Score Evaluation::operator()(const Board &board) const
{
    constexpr int half = QuantizedNetwork::width / 2;
    QuantizedNetwork::Row hidden = sumOf(board, board.toMove());
    const QuantizedNetwork::Row other = sumOf(board, 1 - board.toMove());
    for (int unit = 0; unit < half; ++unit) {
        hidden[unit] += other[unit + half];
        hidden[unit + half] += other[unit];
    }
    int sum = 0;
    for (int unit = 0; unit < QuantizedNetwork::width; ++unit)
        sum += std::max<std::int16_t>(0, hidden[unit] + m_network->bias[unit])
               * m_network->output[unit];

    // A lead fades as the draw comes nearer, so that the side ahead presses on.
    const qint64 score =
        qint64(sum) * scorePerLogOdds / QuantizedNetwork::one / QuantizedNetwork::one;
    const qint64 faded = score * (2 * m_quietLimit - board.quiet) / (2LL * m_quietLimit);
    return Score(std::clamp<qint64>(faded, -decidedScore / 2, decidedScore / 2));
}

double Evaluation::utility(Score score)
{
    return portable::tanh(score / (2.0 * scorePerLogOdds));
}

Score Evaluation::score(double utility)
{
    constexpr double nearlySure = 0.9999;
    const double lead = std::clamp(utility, -nearlySure, nearlySure);
    return Score(std::lround(scorePerLogOdds * portable::log((1 + lead) / (1 - lead))));
}

QuantizedNetwork::Row Evaluation::sumOf(const Board &board, int seat) const
{
    QuantizedNetwork::Row sum{};
    for (const int feature : m_features.of(board, seat)) {
        const QuantizedNetwork::Row &weights = m_network->features[feature];
#pragma GCC unroll 64
        for (int unit = 0; unit < QuantizedNetwork::width; ++unit)
            sum[unit] += weights[unit];
    }
    return sum;
}

} // namespace tf::evopawness
