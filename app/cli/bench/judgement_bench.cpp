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
    std::shared_ptr<const Match> match;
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
    plan.limits = {.nodes = coachNodesIn(plan.limits.time, game.id)};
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
                faults.push_back({match, action,
                                  action.step > 0 ? review[action.step - 1].gauges[0].values[seat]
                                                  : action.judgement->before.value(seat)});
        }
    }
    return faults;
}

void benchFallsAndReasons(const std::vector<PupilsAction> &faults)
{
    Sample rises;
    Sample reasons;
    for (const auto &[match, action, chanceBefore] : faults) {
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

/// What a level would try in place of a fault, and the view that the drill would judge it from.
std::pair<QStringList, std::shared_ptr<const SeatView>> tryOf(Level level,
                                                              const PupilsAction &fault, Seed seed)
{
    Match match = fault.match->copy();
    match.seek(fault.reviewed.step);
    for (QStringList turn;;) {
        const auto view = match.view(Viewer::atSeat(fault.reviewed.seat));
        turn << view->think({.level = level, .seed = seed}).action;
        if (!match.game().hasLongTurns || turn.last() == match.game().endOfTurn
            || !match.play(turn.last()))
            return {turn, view};
    }
}

/// At each fault, ever stronger bots try until the drill accepts one, as a learner might.
void benchDrill(const Game &game, const std::vector<PupilsAction> &faults, int most, int jobs)
{
    const Coach &coach = *game.coach;
    // Betelgeuse's coach thinks no longer about a try than a review did.
    const qint64 nodes =
        coachNodesIn(game.hasLongTurns ? ReviewPlan().limits.time : limitsOfTry().time, game.id);
    std::atomic<int> accepted = 0;
    std::atomic<int> refuted = 0;
    const int count = std::min(most, int(faults.size()));
    forEachInParallel(count, jobs, [&](int number) {
        const PupilsAction &fault = faults[number * faults.size() / count];
        QStringList tried{game.hasLongTurns ? fault.reviewed.judgement->punishment.join(u';')
                                            : fault.reviewed.action};
        for (const Level level : {Level(6), Level::Skilled, Level(9)}) {
            const auto [turn, view] = tryOf(level, fault, Seed(number));
            if (tried.contains(turn.join(u';')))
                continue;
            tried << turn.join(u';');
            if (judgeTry(coach, *view, fault.reviewed, tried.last(), {.nodes = nodes}).grade
                >= Grade::Inaccuracy)
                continue;
            ++accepted;
            if (coach.judge(*view, turn.last(), {.nodes = 10 * nodes}).grade >= Grade::Mistake)
                ++refuted;
            break;
        }
        return true;
    });
    print(QString("Tries in %1 that the drill accepts and a search ten times as long calls a "
                  "mistake: %2 of %3")
              .arg(game.id)
              .arg(refuted.load())
              .arg(accepted.load()));
}

} // namespace

void benchJudgement(const BenchOptions &options)
{
    const int each = std::max(2, options.gamesOr(2, 200) / 5);
    print(QString("Mean accuracy of novice, casual and skilled, in %1 games each against level 9")
              .arg(each));
    std::vector<std::pair<const Game *, std::vector<PupilsAction>>> searched;
    for (const Game &game : builtInGames().games) {
        if (!options.covers(game.id))
            continue;
        const std::vector<PupilsGame> games = benchAccuracy(game, each, options.jobs);
        // A shot is graded by its odds, which no search changes.
        if (!game.hasChosenSecrets)
            searched.emplace_back(&game, faultsIn(games));
    }
    for (const auto &[game, faults] : searched) {
        if (game->id == "evopawness")
            benchFallsAndReasons(faults);
        benchDrill(*game, faults, options.games ? 3 * *options.games : options.gamesOr(4, 600),
                   options.jobs);
    }
}

} // namespace tf
