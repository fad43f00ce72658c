#pragma once

#include "model/statistics/paired_score.h"

#include <vector>

namespace tf {

/// An Elo rating, with its 95% interval.
struct Elo
{
    double estimate = 0;
    double low = 0;
    double high = 0;

    QString text() const { return eloText(estimate, low, high); }
};

/// How one player did against another.
struct Duel
{
    int first = 0;
    int second = 0;
    Evidence evidence; ///< Of the first's score. It may hold no games yet.
};

/// The Bradley-Terry ratings that best explain all the duels together. Their mean is 0.
/// Duels must link every player to every other, if only through others.
std::vector<Elo> jointRatings(int players, std::span<const Duel> duels);

} // namespace tf
