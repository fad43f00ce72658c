#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "controllers/coach/performance.h"
#include "controllers/coach/review.h"
#include "model/games/catalog.h"
#include "model/statistics/sample.h"

#include <atomic>

namespace tf {
namespace {

/// Apart from those that accuracy and the reasons were tuned on.
constexpr Seed judgementSeed = 7003;
constexpr std::array pupilLevels{Level::Novice, Level::Casual, Level::Skilled};

/// One level's game against a strong rival, with the review of its own actions.
struct PupilsGame
{
    std::shared_ptr<const Match> match;
    int seat = 0;
    QList<ReviewedAction> review;
};

/// An action in such a game.
struct PupilsAction
{
    std::shared_ptr<const SeatView> view;
    ReviewedAction reviewed;
    double chanceBefore = 0; ///< In the graph.
};

PupilsGame playPupil(const Game &game, Level level, int number)
{
    const RuleSet rules = game.firstPreset.isEmpty() ? game.schema.presets[number / 2 % 2].rules
                                                     : *game.schema.preset(game.firstPreset);
    Random seeds = Random(judgementSeed).branch(number);
    const int seat = number % 2;
    Match match(Setup::withDefaultSeats(game, rules, seeds.next()));
    while (const auto mover = match.toMove()) {
        const Thinking thinking{.level = mover == seat ? level : Level(9), .seed = seeds.next()};
        [[maybe_unused]] const Status played =
            match.play(match.view(Viewer::atSeat(*mover))->think(thinking).action);
    }
    ReviewPlan plan{.seats = {seat}, .length = match.length()};
    plan.limits.threads = 1;
    const QList<ReviewedAction> review = reviewMatch(match.copy(), plan);
    return {std::make_shared<Match>(std::move(match)), seat, review};
}

std::vector<PupilsGame> benchAccuracy(const Game &game, int each, int jobs)
{
    std::vector<PupilsGame> games(pupilLevels.size() * std::size_t(each));
    forEachInParallel(int(games.size()), jobs, [&](int number) {
        games[number] = playPupil(game, pupilLevels.at(number / each), number % each);
        return true;
    });
    std::array<Sample, pupilLevels.size()> accuracies;
    for (std::size_t number = 0; const PupilsGame &played : games)
        accuracies.at(number++ / each)
            .add(100 * Performance::of(game, played.seat, played.review).accuracy);
    QString line = QString("  %1").arg(game.id, -12);
    for (const Sample &accuracy : accuracies)
        line += QString(" %1 ± %2")
                    .arg(accuracy.mean(), 5, 'f', 1)
                    .arg(accuracy.standardError(), 3, 'f', 1);
    print(line);
    return games;
}

std::vector<PupilsAction> faultsIn(const std::vector<PupilsGame> &games)
{
    std::vector<PupilsAction> faults;
    for (const auto &[match, seat, review] : games) {
        for (const ReviewedAction &action : review) {
            if (action.isFault())
                faults.push_back({match->viewAt(action.step, Viewer::atSeat(seat)), action,
                                  action.step > 0 ? review[action.step - 1].gauges[0].values[seat]
                                                  : action.judgement->before[seat]});
        }
    }
    return faults;
}

void benchFallsAndReasons(const std::vector<PupilsAction> &faults)
{
    Sample rises;
    Sample reasons;
    for (const auto &[view, action, chanceBefore] : faults) {
        if (action.judgement->grade >= Grade::Mistake && action.luck.isEmpty())
            rises.add(action.gauges[0].values[action.seat] >= chanceBefore ? 1 : 0);
        if (action.judgement->grade == Grade::Blunder)
            reasons.add(action.judgement->reason.text.isEmpty() ? 0 : 1);
    }
    print(
        QString(
            "EvoPawness mistakes, with no luck in them, at which the graph does not fall: %1 of %2")
            .arg(rises.sum())
            .arg(rises.size()));
    print(QString("Blunders that get a reason in words: %1 of %2")
              .arg(reasons.sum())
              .arg(reasons.size()));
}

/// At each fault, ever stronger bots try until the drill accepts one, as a learner might.
void benchDrill(const Coach &coach, const std::vector<PupilsAction> &faults, int most, int jobs)
{
    std::atomic<int> accepted = 0;
    std::atomic<int> refuted = 0;
    const int count = std::min(most, int(faults.size()));
    forEachInParallel(count, jobs, [&](int number) {
        const PupilsAction &fault = faults[number * faults.size() / count];
        QStringList tried{fault.reviewed.action};
        for (const Level level : {Level(6), Level::Skilled, Level(9)}) {
            const QString action = fault.view->think({.level = level, .seed = Seed(number)}).action;
            if (tried.contains(action))
                continue;
            tried << action;
            if (judgeTry(coach, *fault.view, fault.reviewed, action, limitsOfTry()).grade
                >= Grade::Inaccuracy)
                continue;
            ++accepted;
            if (coach.judge(*fault.view, action, {.time = 10 * limitsOfTry().time}).grade
                >= Grade::Mistake)
                ++refuted;
            break;
        }
        return true;
    });
    print(
        QString(
            "Tries that the drill accepts and a search ten times as long calls a mistake: %1 of %2")
            .arg(refuted.load())
            .arg(accepted.load()));
}

} // namespace

void benchJudgement(const BenchOptions &options)
{
    const int each = std::max(2, options.gamesOr(2, 200) / 5);
    print(QString("Mean accuracy of novice, casual and skilled, in %1 games each against level 9")
              .arg(each));
    std::vector<PupilsAction> faults;
    for (const Game &game : builtInGames().games) {
        if (!options.covers(game.id))
            continue;
        const std::vector<PupilsGame> games = benchAccuracy(game, each, options.jobs);
        if (game.id == "evopawness")
            faults = faultsIn(games);
    }
    if (faults.empty())
        return;
    benchFallsAndReasons(faults);
    benchDrill(*(*builtInGames().find("evopawness"))->coach, faults, options.gamesOr(4, 500),
               options.jobs);
}

} // namespace tf
