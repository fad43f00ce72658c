#pragma once

#include "controllers/arena/plan.h"

namespace tf {

/// How long one player has thought, in milliseconds.
struct Timing
{
    qint64 actions = 0;
    qint64 turns = 0;
    double total = 0;
    double slowest = 0; ///< Of its actions.

    void merge(const Timing &other)
    {
        actions += other.actions;
        turns += other.turns;
        total += other.total;
        slowest = std::max(slowest, other.slowest);
    }
    double perAction() const { return actions > 0 ? total / double(actions) : 0; }
    double perTurn() const { return turns > 0 ? total / double(turns) : 0; }
};

struct Forfeit
{
    int game = 0; ///< From 1.
    int player = 0;
    QString cause;
};

/// What the standings need of a finished game.
struct GameRecord
{
    Fixture fixture;
    Seed seed = 0;
    Outcome outcome;
    int actions = 0;
    int turns = 0;
    QList<Forfeit> forfeits;
    QList<int> outOfTime;        ///< Players, and not seats.
    QList<Timing> times;         ///< By seat.
    std::size_t fingerprint = 0; ///< The same for a game that repeats another, seat for seat.

    /// 1 for a win, and an equal share of that in a draw.
    double pointsOf(int seat) const
    {
        return outcome.best.contains(seat) ? 1.0 / double(outcome.best.size()) : 0;
    }
    /// A player, and not a seat.
    std::optional<int> winner() const
    {
        return outcome.winner() ? std::optional(fixture.players[*outcome.winner()]) : std::nullopt;
    }
};

} // namespace tf
