#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/arena.h"
#include "model/games/catalog.h"
#include "model/statistics/score_estimate.h"

#include <cmath>

namespace tf {

namespace {

/// The levels up to `skilled` are quick enough to play so many times as often.
constexpr int quickGames = 5;
constexpr int seriesLength = 10;

/// The points of a higher level against a lower, over all presets.
struct Pairing
{
    std::size_t lower = 0;
    std::size_t higher = 0;
    double points = 0;
    double games = 0;
};

/// The ratings under which the results are likeliest, with `novice` at 400.
std::array<double, allLevels.size()> fittedRatings(const QList<Pairing> &pairings)
{
    std::array<double, allLevels.size()> ratings{};
    for (int round = 0; round < 20'000; ++round) {
        for (const Pairing &pairing : pairings) {
            const double expected = scoreOf(ratings[pairing.higher] - ratings[pairing.lower]);
            const double step = pairing.points / pairing.games - expected;
            ratings[pairing.higher] += step;
            ratings[pairing.lower] -= step;
        }
    }
    for (const double novices = ratings[0]; double &rating : ratings)
        rating += 400 - novices;
    return ratings;
}

double scoreOf(const Pairing &pairing, Setup setup, int games, int jobs)
{
    setup.seats[0].player = {allLevels.at(pairing.higher)};
    setup.seats[1].player = {allLevels.at(pairing.lower)};
    ArenaPlan plan = ArenaPlan::match(setup, games, {.time = std::chrono::milliseconds(20)});
    plan.jobs = jobs;
    if (setup.game->firstToRemember) // As in the window, where a rival comes back.
        plan.setSeries(seriesLength);
    return runArena(plan, [] { return false; }, [](const ArenaResult &) {}).estimateOf(0).score;
}

void benchLevelsOf(const Game &game, int games, int jobs)
{
    constexpr Seed seed = 9001;
    QList<Pairing> pairings;
    for (std::size_t higher = 1; higher < allLevels.size(); ++higher) {
        pairings << Pairing{higher - 1, higher};
        // The top level is slow, and one pairing places it.
        if (higher > 1 && allLevels.at(higher) != Level::Master)
            pairings << Pairing{higher - 2, higher};
    }
    for (const Preset &preset : game.schema.presets) {
        const Setup setup = Setup::withDefaultSeats(game, preset.rules, seed);
        if (setup.seats.size() != 2)
            continue;
        QString line = QString("  %1").arg(game.id + u' ' + preset.id, -28);
        for (Pairing &pairing : pairings) {
            const bool isQuick = allLevels.at(pairing.higher) <= Level::Skilled;
            const double score =
                scoreOf(pairing, setup, isQuick ? quickGames * games : games, jobs);
            pairing.points += score * games;
            pairing.games += games;
            if (pairing.higher == pairing.lower + 1)
                line += QString("%1").arg(100 * score, 6, 'f', 1);
        }
        print(line);
    }
    QString line = QString("  %1").arg(game.id + " ratings", -22);
    for (const double rating : fittedRatings(pairings))
        line += QString("%1").arg(10 * std::lround(rating / 10), 6);
    print(line);
}

} // namespace

void benchLevels(const BenchOptions &options)
{
    const int games = options.gamesOr(10, 400);
    print(QString(
              "Each level's score against the one below in %1 games, or %2 up to skilled, with "
              "master at 20 ms, and ratings fitted to those and to games against the next but one")
              .arg(games)
              .arg(quickGames * games));
    QString heading = QString("  %1").arg("level", -22);
    for (const Level level : allLevels)
        heading += QString("%1").arg(int(level), 6);
    print(heading);
    for (const Game &game : builtInGames().games) {
        if (options.covers(game.id))
            benchLevelsOf(game, games, options.jobs);
    }
}

} // namespace tf
