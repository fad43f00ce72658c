#pragma once

#include "controllers/agents/allowances.h"
#include "controllers/entrants/entrant.h"
#include "controllers/entrants/sandbox.h"
#include "model/match/setup.h"
#include "model/statistics/sprt.h"

namespace tf {

/// Every so manyth series of a plan, so that machines can share it.
struct Shard
{
    int index = 1; ///< From 1.
    int count = 1;

    /// Reads "I/N". 0 stands for N, so that a job runner may count from either.
    static Expected<Shard> parse(const QString &text);
    bool isWhole() const { return count == 1; }
    bool has(int series) const { return series % count == index % count; }
    /// How many it has of the first so many.
    int shareOf(qint64 series) const { return int((series + count - index) / count); }
};

/// How a tournament stood when more entrants joined it.
struct LateEntry
{
    int entrantsBefore = 0;
    int gamesBefore = 0; ///< The most that any table had begun, in whole deals or series.
};

/// One game's place in a plan.
struct Fixture
{
    int number = 0;      ///< From 1.
    int table = 0;       ///< Among the plan's tables.
    int visit = 0;       ///< How many games that table has before this one.
    int deal = 0;        ///< Games with the same one share a seed.
    QList<int> players;  ///< By seat.
    int observation = 0; ///< Games with the same one share their luck, or their players' memory.
    /// Its deal's two games are played in the other order, so the later-listed player begins.
    bool isSwapped = false;
    int lateEntries = 0; ///< How many of the plan's had been made when it got its number.

    /// Its place among its table's games, were none swapped.
    int unswappedVisit() const { return isSwapped ? visit ^ 1 : visit; }
    void setSwapped(bool swapped);
};

/// Many games between bots. Each seed is played once from every seat.
struct ArenaPlan
{
    /// In a match all sit at one table. In the others, each meets every other, or the first
    /// meets each of the rest.
    enum class Format { OneTable, RoundRobin, Gauntlet };
    /// What a resumed run does with the games of a bot that has changed since.
    enum class ChangedBots { Refuse, Replay, Keep };
    static constexpr std::array formatIds{"match", "round robin", "gauntlet"};
    static constexpr int mostEntrants = 64;
    static constexpr int longestSeries = 1000;
    static constexpr int mostGames = 1'000'000'000;

    Setup setup;               ///< Its seed decides every game's. Its players are ignored.
    bool hasDrawnSeed = false; ///< Nobody chose it, so a run that is resumed keeps its own.
    QList<Entrant> entrants;
    QList<LateEntry> lateEntries;
    Format format = Format::OneTable;
    int games = 0; ///< At each table. With a test, the most.
    std::optional<Sprt::Hypotheses> test;
    Allowances allowances;
    int openingActions = 0; ///< Played at random, so that games without chance differ.
    bool isPaired = true;   ///< Else each game has its own seed, as self-play and series need.

    /// So many games at a table are played in order, and each player remembers the earlier ones.
    int series = 1;
    int jobs = 1;
    int mostKeptAlive = 32; ///< Programs that wait for their next game, in each job.
    std::optional<Sandbox> sandbox;
    QStringList privatePaths; ///< No entrant's business, as the saves are not.
    Shard shard;
    std::stop_token stop; ///< Reaches a bot in mid-search.
    QString saveFolder;   ///< None are saved if it is empty.
    QString savePrefix = "game-";
    bool resumes = false; ///< Counts the games that are saved already, and plays the rest.
    ChangedBots changedBots = ChangedBots::Refuse;

    /// A position that was set up is played as it is.
    static int usualOpening(const Setup &setup)
    {
        return setup.start ? 0 : setup.game->openingActions;
    }
    /// Between the players of the setup's seats, on equal terms.
    static ArenaPlan match(const Setup &setup, int games, const Thinking &limits = {});
    /// Quick games of the master bot against itself, to see which seat the rules favour.
    static ArenaPlan selfPlay(Setup setup, int games);

    /// In a series each game has its own seed, as the last one's secrets are remembered.
    void setSeries(int length)
    {
        series = length;
        isPaired = length == 1;
    }

    /// The rest is for a plan that passes this.
    Status check(Warnings *warnings = nullptr) const;
    int seatCount() const { return int(setup.seats.size()); }
    /// Of this shard.
    int gameCount() const;
    int gamesPerObservation() const { return isPaired ? seatCount() : series; }
    bool hasNames() const;
    /// The plan as it was after only so many late entries.
    ArenaPlan asOf(int entries) const;
    QString pathOf(int game) const;
    /// Its player's id, with a mark of any weights.
    QString idOf(const Entrant &entrant) const;
    /// Whatever decides how a game goes, by the names of the command line.
    QJsonObject settings() const;
};

/// Tells one start from another, as its seed and rules deal it. Null without one.
QJsonValue startDigest(const Setup &setup);

} // namespace tf
