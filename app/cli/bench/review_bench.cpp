#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "controllers/coach/review.h"
#include "model/core/objective.h"
#include "model/games/catalog.h"
#include "model/statistics/sample.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

namespace tf {

using namespace std::chrono_literals;

namespace {

/// Apart from those that the chances were fitted on.
constexpr Seed freshSeed = 7001;
/// Apart from those that their steadiness was tuned on.
constexpr Seed steadinessSeed = 7002;
constexpr int unlimited = std::numeric_limits<int>::max();
/// So many random actions keep the games of one level apart.
constexpr int opening = 10;

std::shared_ptr<const SeatView> moversView(const Match &match)
{
    return match.view(Viewer::atSeat(*match.toMove()));
}

Match botsGame(Setup setup, Level level, int mostActions, int randomActions = 0)
{
    for (Seat &seat : setup.seats)
        seat.player = {level};
    Match match(setup);
    for (Random seeds(setup.seed); match.toMove() && match.length() < mostActions;) {
        const Level now = match.length() < randomActions ? Level::Novice : level;
        [[maybe_unused]] const Status played =
            match.play(moversView(match)->think({.level = now, .seed = seeds.next()}).action);
    }
    return match;
}

Setup numberedSetup(const Game &game, int number, Seed seed = freshSeed)
{
    return Setup::withDefaultSeats(game, game.schema.presets[number % 2].rules,
                                   Random(seed).branch(number).next());
}

void seekAnywhere(Match &match, Random &random)
{
    match.seek(random.between(std::min(opening, match.length() - 1), match.length() - 1));
}

double secondsToReview(const Match &match, int length)
{
    ReviewPlan plan = ReviewPlan::whole(match);
    plan.length = length;
    return millisecondsOf([&] { reviewMatch(match.copy(), plan); }) / 1000;
}

/// The first game of casual bots that lasts so long.
Match gameOfLength(const Game &game, const RuleSet &rules, int length)
{
    for (Random seeds(1);;) {
        Match match =
            botsGame(Setup::withDefaultSeats(game, rules, seeds.next()), Level::Casual, length);
        if (match.length() == length)
            return match;
    }
}

int faultedHints(const Game &game, int hints, int jobs)
{
    std::atomic<int> faulted = 0;
    forEachInParallel(hints, jobs, [&](int number) {
        Match match = botsGame(numberedSetup(game, number), Level::Casual, unlimited, opening);
        Random random(number);
        seekAnywhere(match, random);
        // A turn of many orders is hinted at, and graded, as a whole.
        while (game.hasLongTurns && match.lastEntry()
               && match.lastEntry()->played.action != game.endOfTurn)
            match.seek(match.cursor() - 1);
        const Hint hint =
            game.coach->hint(*moversView(match), {.time = 100ms, .seed = random.next()});
        QStringList actions = game.hasLongTurns ? hint.line : QStringList{hint.action};
        const QString last = actions.takeLast();
        const bool isLegal = std::ranges::all_of(
            actions, [&](const QString &action) { return bool(match.play(action)); });
        if (!isLegal
            || game.coach->judge(*moversView(match), last, ReviewPlan().limits).grade
                   >= Grade::Mistake)
            ++faulted;
        return true;
    });
    return faulted;
}

QStringList faultedTutorialSteps(const Game &game)
{
    QStringList faulted;
    const QList<Tutorial> tutorials = game.coach->tutorials();
    for (int number = 0; number < tutorials.size(); ++number) {
        Match match(Setup::forObjective(Objective::ofTutorial(game, number)));
        for (const Tutorial::Step &step : tutorials[number].steps) {
            const auto view = moversView(match);
            const Status played = match.play(step.action);
            if (!played
                || (!step.instruction.isEmpty()
                    && game.coach->judge(*view, step.action, ReviewPlan().limits).grade
                           >= Grade::Inaccuracy))
                faulted << step.action;
        }
    }
    return faulted;
}

void benchCalibration(const Game &game, Level level, int games, int jobs)
{
    std::array<Sample, 10> shown;
    std::array<Sample, 10> scored;
    std::mutex mutex;
    forEachInParallel(games, jobs, [&](int number) {
        Match match = botsGame(numberedSetup(game, number), level, unlimited, opening);
        const QList<int> best = match.outcome()->best;
        const double score = best.contains(0) ? 1.0 / double(best.size()) : 0;
        Random random(number);
        for (int sample = 0; sample < 3; ++sample) {
            seekAnywhere(match, random);
            const auto view = moversView(match);
            const double chance = game.coach->chanceAmong(
                level, *view, 0, game.coach->gauges(*view).first().values[0]);
            const std::scoped_lock lock(mutex);
            // The two sides mirror each other, so the leader's five tenths tell all.
            const double leaders = std::max(chance, 1 - chance);
            shown.at(std::min(9, int(10 * leaders))).add(leaders);
            scored.at(std::min(9, int(10 * leaders))).add(chance >= 0.5 ? score : 1 - score);
        }
        return true;
    });
    QString line = QString("  %1").arg(levelId(level), -9);
    for (std::size_t tenth = 5; tenth < shown.size(); ++tenth)
        line += QString(" %1/%2 (%3)")
                    .arg(100 * shown.at(tenth).mean(), 5, 'f', 1)
                    .arg(100 * scored.at(tenth).mean(), 4, 'f', 1)
                    .arg(shown.at(tenth).size(), 4);
    print(line);
}

void benchSteadiness(const Game &game, int positions, int jobs)
{
    std::vector<double> changes(positions);
    forEachInParallel(positions, jobs, [&](int number) {
        const auto view = moversView(botsGame(numberedSetup(game, number, steadinessSeed),
                                              Level::Casual, number / 2 % opening, opening));
        const auto chanceAfter = [&](std::chrono::milliseconds time) {
            return game.coach->survey(*view, {.nodes = coachNodesIn(time, game.id)})
                .firstSeatsChance.value_or(0);
        };
        changes[number] = 100 * std::abs(chanceAfter(100ms) - chanceAfter(1s));
        return true;
    });
    print(QString("Of %1 positions in the first 10 turns, %2 change by under 10 points between 100 "
                  "ms and 1 s; the most is %3")
              .arg(positions)
              .arg(std::ranges::count_if(changes, [](double change) { return change < 10; }))
              .arg(std::ranges::max(changes), 0, 'f', 1));
}

void benchLongReview(const Game &game, int length)
{
    const Match match = gameOfLength(
        game, *game.schema.resolve("duel", {{"turnLimit", 2000}, {"hold", 0}, {"defence", 0.9}}),
        length);
    const double whole = secondsToReview(match, length);
    const double tenth = secondsToReview(match, length / 10);
    print(
        QString("Reviewing %1 Betelgeuse actions takes %2 s, %3 times as long as their first tenth")
            .arg(length)
            .arg(whole, 0, 'f', 1)
            .arg(whole / tenth, 0, 'f', 1));
}

} // namespace

void benchReview(const BenchOptions &options)
{
    const Game &evopawness = **builtInGames().find("evopawness");
    const int length = options.isFull || options.games ? 100 : 10;
    const int hints = options.gamesOr(4, 500);
    print(QString("Reviewing %1 actions of casual bots; how many of %2 hints are graded a mistake "
                  "or worse; and the tutorial steps that are faulted")
              .arg(length)
              .arg(hints));
    for (const Game &game : builtInGames().games) {
        if (!options.covers(game.id))
            continue;
        const Match match = gameOfLength(game, game.schema.presets[1].rules, length);
        const double seconds = secondsToReview(match, length);
        const QStringList steps = faultedTutorialSteps(game);
        print(QString("  %1 %2 s %3  %4")
                  .arg(game.id, -12)
                  .arg(seconds, 5, 'f', 1)
                  .arg(faultedHints(game, hints, options.jobs), 4)
                  .arg(steps.isEmpty() ? "none" : steps.join(", ")));
    }
    benchJudgement(options);
    if (options.covers("betelgeuse")) {
        benchPlans(options);
        benchLongReview(**builtInGames().find("betelgeuse"), options.isFull ? 4000 : 40);
    }
    if (!options.covers(evopawness.id))
        return;
    print("EvoPawness's chances by tenths: the leader's as shown / as scored (positions)");
    for (const Level level : {Level::Casual, Level(6), Level::Skilled})
        benchCalibration(evopawness, level,
                         options.games ? 6 * *options.games : options.gamesOr(10, 1500),
                         options.jobs);
    benchSteadiness(evopawness, options.gamesOr(4, 300), options.jobs);
}

} // namespace tf
