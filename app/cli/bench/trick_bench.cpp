#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/evopawness/bots/bots.h"
#include "model/games/evopawness/bots/rusher.h"
#include "model/games/evopawness/rules/notation.h"
#include "model/games/evopawness/rules/state.h"
#include "model/options/rule_schema.h"
#include "model/statistics/score_estimate.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace tf {

// What a returning player might try on EvoPawness's levels: one won game again, or one plan.
namespace {

using Mover = std::function<evopawness::Action(const evopawness::View &, Seed)>;

constexpr std::array openingLengths{8, 16, 24};

Random randomOfTrial(int game)
{
    constexpr Seed seed = 9002;
    return Random(seed).branch(game);
}

Mover moverOf(Level level, qint64 nodes)
{
    return [=](const evopawness::View &view, Seed seed) {
        return decide(view.board, view.rules, {.level = level, .nodes = nodes, .seed = seed})
            .action;
    };
}

Mover masterWithoutNoise(qint64 nodes)
{
    return [=](const evopawness::View &view, Seed seed) {
        return decideAs({.nodes = std::nullopt, .openingNoise = 0, .sidelines = 0}, view.board,
                        view.rules, {.nodes = nodes, .seed = seed})
            .action;
    };
}

/// The first mover's points in a game from the beginning, where it has that seat.
double pointsOf(const Mover &mover, const Mover &rival, int seat, const RuleSet &rules,
                Random random)
{
    auto state = evopawness::State::initial(rules, random.next());
    while (!state.board.isOver(state.rules))
        state.apply((state.board.toMove() == seat ? mover : rival)(state.view(), random.next()));
    if (state.board.hasLost(seat))
        return 0;
    return state.board.hasLost(1 - seat) ? 1 : 0.5;
}

template <class Play>
auto resultsOfTrials(int games, int jobs, Play play)
{
    std::vector<decltype(play(0))> results(games);
    forEachInParallel(games, jobs, [&](int game) {
        results[game] = play(game);
        return true;
    });
    return results;
}

/// The share of the games that begin with the commonest sequence of so many actions.
QString commonestOf(const std::vector<QStringList> &games, int actions)
{
    QHash<QStringList, int> counts;
    for (const QStringList &game : games)
        ++counts[game.mid(0, actions)];
    return QString("%1").arg(100.0 * std::ranges::max(counts) / double(games.size()), 6, 'f', 1);
}

void benchVariety(Level level, qint64 nodes, const RuleSet &rules, int games, int jobs)
{
    const Mover mover = moverOf(level, nodes);
    const auto openings = resultsOfTrials(games, jobs, [&](int game) {
        Random random = randomOfTrial(game);
        auto state = evopawness::State::initial(rules, 0);
        QStringList opening;
        while (opening.size() < openingLengths.back() && !state.board.isOver(state.rules)) {
            const evopawness::Action action = mover(state.view(), random.next());
            opening << actionText(action);
            state.apply(action);
        }
        return opening;
    });
    const QString name =
        level == Level::Master ? QString("master, %1 nodes").arg(nodes) : levelId(level);
    QString line = QString("  %1").arg(name, -22);
    for (const int actions : openingLengths)
        line += commonestOf(openings, actions);
    print(line);
}

/// The nodes differ from pair to pair, or the master without noise would repeat its games.
void benchCostOfVariety(const RuleSet &rules, int games, int jobs)
{
    const auto points = resultsOfTrials(games, jobs, [&](int game) {
        const int nodes = randomOfTrial(game / 2).between(300, 900);
        return pointsOf(moverOf(Level::Master, nodes), masterWithoutNoise(nodes), game % 2, rules,
                        randomOfTrial(game));
    });
    const auto score = ScoreEstimate::of(std::reduce(points.begin(), points.end()), games);
    print(QString("  master against itself without noise, %1 games at 300 to 900 nodes: %2, Elo %3")
              .arg(games)
              .arg(score.scoreText(), score.eloText(2)));
}

/// The share that the rush wins, for each file, seat and length of the soldier's walk.
std::vector<double> winsOfRushes(Level level, const RuleSet &rules, int games, int jobs)
{
    constexpr qint64 mastersNodes = 600;
    std::vector<double> shares;
    for (int file = 0; file < evopawness::boardSize; file += 2) {
        for (const int steps : {0, 4}) {
            const Mover rush = [=](const evopawness::View &view, Seed) {
                return evopawness::Rusher{file, steps}.next(view.board, view.rules);
            };
            for (const int seat : {evopawness::black, evopawness::white}) {
                const auto points = resultsOfTrials(games, jobs, [&](int game) {
                    return pointsOf(rush, moverOf(level, mastersNodes), seat, rules,
                                    randomOfTrial(game));
                });
                shares.push_back(double(std::ranges::count(points, 1.0)) / games);
            }
        }
    }
    return shares;
}

} // namespace

void benchOpenings(const BenchOptions &options)
{
    const int games = options.gamesOr(20, 400);
    const RuleSet rules = *evopawness::Rules::schema().preset("rebalanced");
    print(QString("The commonest opening's share, in percent, of %1 games of rebalanced by each "
                  "level against itself")
              .arg(games));
    QString heading = QString("  %1").arg("actions", -22);
    for (const int actions : openingLengths)
        heading += QString("%1").arg(actions, 6);
    print(heading);
    for (const Level level : allLevels)
        benchVariety(level, 600, rules, games, options.jobs);
    benchVariety(Level::Master, 6000, rules, games / 2, options.jobs);
    benchCostOfVariety(rules, 5 * games, options.jobs);
}

void benchRush(const BenchOptions &options)
{
    const int games = options.gamesOr(2, 100);
    print(QString("Wins, in percent, of a blind knight rush, in %1 games for each file, seat and "
                  "length of walk: the mean, and the best of the twenty")
              .arg(games));
    const QList<Preset> presets = evopawness::Rules::schema().presets;
    QString heading = QString("  %1").arg("against", -10);
    for (const Preset &preset : presets)
        heading += QString("%1").arg(preset.id, 14);
    print(heading);
    for (const Level level : allLevels) {
        QString line = QString("  %1").arg(levelId(level), -10);
        for (const Preset &preset : presets) {
            // The two that search far are slow, and seldom lose.
            const auto shares =
                winsOfRushes(level, preset.rules, level > Level::Skilled ? (games + 9) / 10 : games,
                             options.jobs);
            const double mean = std::reduce(shares.begin(), shares.end()) / double(shares.size());
            line += QString("%1 %2")
                        .arg(100 * mean, 9, 'f', 0)
                        .arg(100 * std::ranges::max(shares), 4, 'f', 0);
        }
        print(line);
    }
}

} // namespace tf
