#include "model/statistics/joint_ratings.h"

#include "model/base/portable_math.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace tf {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// In place, for one that is positive definite and so needs no pivoting.
void invert(Matrix &matrix)
{
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
        for (double &cell : matrix[pivot])
            cell *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot)
                continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/// Newton's method on the likelihood. Strengths are natural logarithms of the odds.
class StrengthFit
{
public:
    StrengthFit(int players, std::span<const Duel> duels)
        : m_duels(duels.begin(), duels.end()), m_strengths(players)
    {
        // A share of a drawn game in each duel keeps the winner of every game finite.
        const double drawn = (players - 1) / double(duels.size());
        for (Duel &duel : m_duels) {
            auto &[score, games, worth] = duel.evidence;
            const double padding = games > 0 ? drawn * games / worth : drawn;
            score = (score * games + padding / 2) / (games + padding);
            games += padding;
            worth += drawn;
        }
        constexpr int mostSteps = 100;
        for (int steps = 0; steps < mostSteps; ++steps) {
            if (step() < 1e-9)
                break;
        }
    }

    Elo estimateOf(int player) const
    {
        // Each duel's luck moves the estimate through the inverse of the information.
        double variance = 0;
        for (const Duel &duel : m_duels) {
            const double pull = duel.evidence.games
                                * (m_inverse[player][duel.first] - m_inverse[player][duel.second]);
            variance += pull * pull * expected(duel) * (1 - expected(duel)) / duel.evidence.worth;
        }
        constexpr double scale = 400 / std::numbers::ln10;
        const double strength = m_strengths[player];
        const double reach = 1.96 * std::sqrt(variance);
        return {scale * strength, scale * (strength - reach), scale * (strength + reach)};
    }

private:
    double expected(const Duel &duel) const
    {
        return 1 / (1 + portable::exp(m_strengths[duel.second] - m_strengths[duel.first]));
    }

    /// Gives the largest change that it called for.
    double step()
    {
        const std::size_t players = m_strengths.size();
        std::vector<double> surplus(players);
        // The constant pins the mean, which the games alone leave free.
        m_inverse.assign(players, std::vector(players, 1.0));
        for (const Duel &duel : m_duels) {
            const auto &[first, second, evidence] = duel;
            const double share = expected(duel);
            const double information = evidence.games * share * (1 - share);
            surplus[first] += evidence.games * (evidence.score - share);
            surplus[second] -= evidence.games * (evidence.score - share);
            m_inverse[first][first] += information;
            m_inverse[second][second] += information;
            m_inverse[first][second] -= information;
            m_inverse[second][first] -= information;
        }
        invert(m_inverse);
        std::vector<double> changes;
        double largest = 0;
        for (const std::vector<double> &row : m_inverse) {
            changes.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
            largest = std::max(largest, std::abs(changes.back()));
        }
        for (std::size_t player = 0; player < players; ++player)
            m_strengths[player] += changes[player] / std::max(1.0, largest);
        return largest;
    }

    std::vector<Duel> m_duels;
    std::vector<double> m_strengths;
    Matrix m_inverse;
};

} // namespace

std::vector<Elo> jointRatings(int players, std::span<const Duel> duels)
{
    const StrengthFit fit(players, duels);
    std::vector<Elo> ratings;
    ratings.reserve(players);
    for (int player = 0; player < players; ++player)
        ratings.push_back(fit.estimateOf(player));
    return ratings;
}

} // namespace tf
