#pragma once

#include "controllers/agents/allowances.h"
#include "model/match/setup.h"
#include "model/statistics/sprt.h"

namespace tf {

/// A player in the arena, with its own budget.
struct Entrant
{
    Player player;
    Thinking limits;

    /// Another program is given a time even where the built-in bots count nodes.
    bool isTimed() const { return player.isProgram() || !limits.nodes; }
};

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

    /// Its place among its table's games, were none swapped.
    int unswappedVisit() const { return isSwapped ? visit ^ 1 : visit; }
    void setSwapped(bool swapped);
};

/// Many games between bots. Each seed is played once from every seat.
struct ArenaPlan
{
    /// In a match all sit at one table. In the others, which need rules for two, all meet in pairs,
    /// or the first meets each of the rest.
    enum class Format { OneTable, RoundRobin, Gauntlet };
    static constexpr std::array formatIds{"match", "round robin", "gauntlet"};
    static constexpr int mostEntrants = 64;
    static constexpr int longestSeries = 1000;
    static constexpr int mostGames = 1'000'000'000;

    Setup setup; ///< Its seed decides every game's. Its players are ignored.
    QList<Entrant> entrants;
    Format format = Format::OneTable;
    int games = 0; ///< At each table. With a test, the most.
    std::optional<Sprt::Hypotheses> test;
    Allowances allowances;
    int openingActions = 0; ///< Played at random, so that games without chance differ.
    bool isPaired = true;   ///< Else each game has its own seed, as self-play and series need.

    /// So many games at a table are played in order, and each player remembers the earlier ones.
    int series = 1;
    int jobs = 1;
    Shard shard;
    std::stop_token stop; ///< Reaches a bot in mid-search.
    QString saveFolder;   ///< None are saved if it is empty.
    QString savePrefix = "game-";
    bool resumes = false; ///< Counts the games that are saved already, and plays the rest.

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
    /// Each set of entrants that play each other.
    QList<QList<int>> tables() const;
    int tableCount() const;
    // These two are of this shard.
    int gameCount() const;
    int seriesCount() const;
    /// Both are counted from 1.
    int seriesOf(int game) const;
    QList<int> gamesOf(int seriesNumber) const;
    int gamesPerObservation() const { return isPaired ? seatCount() : series; }
    /// The tables take turns, so a game's number does not depend on how many are planned.
    Fixture fixture(int number, const QList<QList<int>> &tables) const;
    QString pathOf(int game) const;
    /// Whatever decides how a game goes, by the names of the command line.
    QJsonObject settings() const;
};

/// Tells one start from another, as its seed and rules deal it. Null without one.
QJsonValue startDigest(const Setup &setup);

} // namespace tf
