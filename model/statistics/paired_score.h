#pragma once

#include "model/statistics/score_estimate.h"

#include <span>

namespace tf {

/// What some games against the same opponents say of a score.
struct Evidence
{
    double score = 0;
    double games = 0;
    double worth = 0; ///< How many independent, decisive games would say as much.
};

/// One player's score over games that come in groups, such as one seed played from every seat. The
/// games of a group share their luck, so it is the groups that count as independent.
class PairedScore
{
public:
    struct Group
    {
        double points = 0;
        int games = 0;
    };

    /// Adds a game to a group, which the caller keeps until it is whole.
    void add(Group &group, double points);
    /// A repeated game is no further evidence, so it is worth only the share that is distinct.
    Evidence evidence(double distinctShare = 1) const;

private:
    void count(Group group, double sign);

    double m_groups = 0;
    double m_points = 0;
    double m_games = 0;
    double m_pointSquares = 0;
    double m_products = 0;
    double m_gameSquares = 0;
};

/// The score over a set list of opponents, with its 95% interval.
ScoreEstimate pooledEstimate(std::span<const Evidence> parts);

} // namespace tf
