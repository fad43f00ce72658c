#include "model/statistics/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace tf {
namespace {

/// One player's regret matching+: it plays each choice in proportion to how much it wishes that it
/// always had.
struct RegretMatcher
{
    explicit RegretMatcher(std::size_t choices)
        : regrets(choices), chances(choices, 1 / double(choices))
    {}

    void learn(const std::vector<double> &gains)
    {
        const double got = std::inner_product(gains.begin(), gains.end(), chances.begin(), 0.0);
        for (std::size_t choice = 0; choice < gains.size(); ++choice)
            regrets[choice] = std::max(0.0, regrets[choice] + gains[choice] - got);
        if (const double total = std::reduce(regrets.begin(), regrets.end()); total > 0)
            std::ranges::transform(regrets, chances.begin(),
                                   [total](double regret) { return regret / total; });
    }

    std::vector<double> regrets;
    std::vector<double> chances;
};

} // namespace

std::vector<double> solveMatrixGame(const Payoffs &payoffs, int iterations)
{
    RegretMatcher rows(payoffs.size());
    RegretMatcher columns(payoffs.front().size());
    std::vector<double> rowGains(rows.chances.size());
    std::vector<double> columnGains(columns.chances.size());
    std::vector<double> average(rows.chances.size());
    const double totalWeight = iterations * (iterations + 1.0) / 2; // Later rounds count for more.
    for (int round = 1; round <= iterations; ++round) {
        std::ranges::transform(payoffs, rowGains.begin(), [&](const std::vector<double> &row) {
            return std::inner_product(row.begin(), row.end(), columns.chances.begin(), 0.0);
        });
        rows.learn(rowGains);
        std::ranges::fill(columnGains, 0);
        for (std::size_t row = 0; row < payoffs.size(); ++row) {
            average[row] += rows.chances[row] * round / totalWeight;
            for (std::size_t column = 0; column < columnGains.size(); ++column)
                columnGains[column] -= rows.chances[row] * payoffs[row][column];
        }
        columns.learn(columnGains);
    }
    return average;
}

} // namespace tf
