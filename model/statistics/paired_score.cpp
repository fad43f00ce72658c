#include "model/statistics/paired_score.h"

#include <algorithm>

namespace tf {
namespace {

/// The variance of one even game. Adding it to both sides of a ratio of variances keeps a few
/// games, or a clean sweep, from passing for certainty.
constexpr double doubt = 0.25;

} // namespace

void PairedScore::add(Group &group, double points)
{
    if (group.games > 0)
        count(group, -1);
    group.points += points;
    ++group.games;
    count(group, 1);
}

void PairedScore::count(Group group, double sign)
{
    m_groups += sign;
    m_points += sign * group.points;
    m_games += sign * group.games;
    m_pointSquares += sign * group.points * group.points;
    m_products += sign * group.points * group.games;
    m_gameSquares += sign * group.games * group.games;
}

Evidence PairedScore::evidence(double distinctShare) const
{
    if (m_games == 0)
        return {};
    const double score = std::clamp(m_points / m_games, 0.0, 1.0);
    const double scatter = m_pointSquares - 2 * score * m_products + score * score * m_gameSquares;
    // 1 if each group is won or lost as a whole, and less as its games even each other out.
    const double groups = m_groups * distinctShare;
    const double lumpiness = (scatter * groups / m_gameSquares + doubt)
                             / (std::max(0.0, groups - 1) * score * (1 - score) + doubt);
    const double worth =
        distinctShare * m_games * m_games / m_gameSquares / std::min(1.0, lumpiness);
    return {score, m_games, worth};
}

ScoreEstimate pooledEstimate(std::span<const Evidence> parts)
{
    double games = 0;
    double points = 0;
    double spread = 0;
    double scatter = 0;
    double doubts = 0;
    for (const Evidence &part : parts) {
        if (part.games == 0)
            continue;
        games += part.games;
        points += part.games * part.score;
        spread += part.games * part.games / part.worth;
        scatter += part.games * part.score * (1 - part.score);
        doubts += doubt;
    }
    if (games == 0)
        return {};
    const double score = points / games;
    // That the opponents differ is not luck.
    const double luckShare = (scatter + doubts) / (games * score * (1 - score) + doubts);
    const double worth = games * games / spread / luckShare;
    ScoreEstimate rating = ScoreEstimate::of(score * worth, worth);
    rating.score = score;
    return rating;
}

} // namespace tf
