#pragma once

#include "controllers/agents/allowances.h"
#include "controllers/agents/log_filter.h"
#include "model/core/rating.h"
#include "model/core/sample.h"
#include "model/match/setup.h"

#include <functional>

namespace tf {

/// Many games between the same bots. Each seed is played once from every seat.
struct ArenaPlan
{
    Setup setup; ///< Its seats hold the players in the order given; its seed decides every game's.
    int games = 0;
    Thinking limits;
    Allowances allowances;
    int openingActions = 0; ///< Played at random, so that games without chance differ.
    int jobs = 1;
    QString saveFolder; ///< None are saved if it is empty.
    QString savePrefix = "game-";
    bool isPaired = true; ///< Else each game has its own seed, as suits a bot that plays itself.

    /// A position that was set up is played as it is.
    static int usualOpening(const Setup &setup)
    {
        return setup.start ? 0 : setup.game->openingActions;
    }

    /// Quick games of the master bot against itself, to see which seat the rules favour.
    static ArenaPlan selfPlay(Setup setup, int games);
    /// Where a game, counted from 1, is saved.
    QString pathOf(int game) const;
};

struct ArenaResult
{
    struct Forfeit
    {
        int game = 0; ///< From 1.
        int player = 0;
        QString cause;
    };
    struct Record
    {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        int forfeits = 0;
        Sample score;        ///< Of each game: 1 for a win, and an equal share of that in a draw.
        Sample milliseconds; ///< Of each action.

        Rating rating() const { return Rating::of(score.sum(), score.size()); }
    };

    struct Game
    {
        int number = 0;            ///< From 1.
        std::optional<int> winner; ///< A player, and not a seat.
        int turns = 0;
    };

    static constexpr int mostForfeitsListed = 1000;

    int games = 0;
    int draws = 0;
    QList<Record> players;
    QList<int> winsBySeat;
    Sample actions; ///< Of each game.
    Sample turns;
    QList<Forfeit> forfeits; ///< The earliest, in order.
    Game latest;
    Status status; ///< The match ends early if a program cannot start, or a game cannot be saved.
};

/// Gives the log of a player in a game, which is counted from 1. Any thread may call it.
using ArenaLogs = std::function<LogWriter(int game, int player)>;

/// Blocks until the games are played, or until `isCancelled`, which any thread may call, says so.
/// The result then holds those that were finished. A bot in mid-search heeds the plan's stop token.
ArenaResult runArena(const ArenaPlan &plan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress,
                     const ArenaLogs &logs = {});

} // namespace tf
