#pragma once

#include "controllers/arena/game_record.h"
#include "model/statistics/joint_ratings.h"
#include "model/statistics/sample.h"

#include <QMap>

namespace tf {

/// How a plan's games stand.
struct ArenaResult
{
    struct Record
    {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        int forfeits = 0;
        int timeouts = 0;
        Timing time;

        int games() const { return wins + draws + losses; }
    };
    struct Table
    {
        QList<int> players;
        QList<PairedScore> scores; ///< In the same order.
        int games = 0;
        int distinctGames = 0;

        Evidence evidenceFor(int player) const;
        /// Of the player's share of the points that the two of them took.
        Evidence evidenceAgainst(int player, int rival) const;
    };

    static constexpr int mostForfeitsListed = 1000;

    int games = 0;
    int distinctGames = 0;
    int draws = 0;
    QList<Record> players;
    int unplannedSaves = 0;       ///< Games in the folder that come after the last one planned.
    QMap<int, int> outdatedGames; ///< By player: those that an earlier version of its bot played.
    QList<Table> tables;
    QList<int> winsBySeat;
    Sample actions; ///< Of each game.
    Sample turns;
    QList<Forfeit> forfeits; ///< The earliest, in order.
    std::optional<Sprt> test;
    GameRecord latest;
    /// The run ends early if a side of a match can never start, or a game cannot be saved.
    Status status;

    /// Whether every planned game was played, or a test has its verdict.
    bool isComplete(const ArenaPlan &plan) const;
    ScoreEstimate estimateOf(int player) const;
    /// Of all games, such as those that one seat won.
    ScoreEstimate shareOf(int count) const;
    /// In a match, each player's lead over the others; else their joint ratings.
    std::vector<Elo> elos(const ArenaPlan &plan) const;
    /// The players, with the strongest first unless it is a match.
    QList<int> ranking(const ArenaPlan &plan) const;
    /// Each player's share of the points that it and each other one took where they met.
    QList<QList<std::optional<double>>> crossTable() const;

    /// Whether its turns took clearly longer on average than it was given.
    bool overruns(int player, const ArenaPlan &plan) const;
    /// Sentences on why the figures may mislead.
    QStringList warnings(const ArenaPlan &plan) const;
};

} // namespace tf
