#pragma once

#include "controllers/arena/result.h"

#include <functional>
#include <map>
#include <unordered_set>

namespace tf {

/// Counts a plan's games into its result, in whatever order they end.
class Tally
{
public:
    /// Calls back after each game that it counts.
    Tally(const ArenaPlan &plan, std::function<void(const ArenaResult &)> onCounted);

    /// A test takes the games in their planned order, since short ones end first and would bias it.
    /// It takes none after its verdict.
    void add(const GameRecord &game);

    const ArenaResult &result() const { return m_result; }

private:
    void count(const GameRecord &game);
    void countScores(const GameRecord &game);
    void countForfeits(const GameRecord &game);

    int m_gamesPerObservation;
    std::function<void(const ArenaResult &)> m_onCounted;
    ArenaResult m_result;
    std::map<int, GameRecord> m_early; ///< By number.
    std::map<int, QList<PairedScore::Group>> m_openObservations;
    std::unordered_set<std::size_t> m_fingerprints;
};

} // namespace tf
