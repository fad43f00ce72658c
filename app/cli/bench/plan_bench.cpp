#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/core/coach.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/prospects/prospect.h"
#include "model/games/catalog.h"
#include "model/match/match.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <atomic>

namespace tf {
namespace {

constexpr Seed planSeed = 7004;

/// The start of any turn in a game between levels 4 to 8, under each preset in turn.
Match turnToHintAt(const Game &game, int number)
{
    Random random = Random(planSeed).branch(number);
    const QList<Preset> &presets = game.schema.presets;
    Match match(
        Setup::withDefaultSeats(game, presets[number % presets.size()].rules, random.next()));
    const auto level = Level(random.between(int(Level::Casual), int(Level::Skilled)));
    constexpr int mostTurns = 60;
    QList<int> starts;
    while (match.toMove() && match.turn() <= mostTurns) {
        if (!match.isMidTurn())
            starts << match.cursor();
        const auto view = match.view(Viewer::atSeat(*match.toMove()));
        [[maybe_unused]] const Status played = match.play(view->think({.level = level}).action);
    }
    match.seek(random.pick(starts));
    return match;
}

/// The stars that the mover's launches of this turn attack with under 30%. It goes by the position
/// and the true odds, and not by what the coach makes of them.
QList<int> longShotsIn(const betelgeuse::View &view)
{
    const betelgeuse::Sky sky = betelgeuse::believedSky(view);
    QMap<int, int> landings;
    for (const int index : view.freshLaunches()) {
        const betelgeuse::Fleet &fleet = view.fleets[index];
        if (view.stars[fleet.to].owner != view.toMove)
            landings[fleet.to] =
                std::clamp(fleet.arrival, landings.value(fleet.to), view.rules.turnLimit);
    }
    QList<int> stars;
    for (const auto &[star, turn] : landings.asKeyValueRange()) {
        const betelgeuse::Prospect prospect(sky, view.rules, view.rallies, star, view.toMove, turn);
        if (prospect.after(turn).chance < 0.3)
            stars << star;
    }
    return stars;
}

/// Whether the hint's one sentence says what such an attack is for. It may be the first part of
/// one that is likely to work, when the fleets that wait have joined it.
bool explains(const Hint &hint, int star, const betelgeuse::Rules &rules)
{
    const QString goal = star == rules.giant() ? "the giant" : QString("star %1").arg(star + 1);
    const QString likely = R"([^(]*\((about )?([5-9]\d|100)%)";
    return hint.reason.contains(QRegularExpression(
        QString(R"((feint at|soften|scout) %1\b|(take|snipe) %1\b%2)").arg(goal, likely)));
}

} // namespace

void benchPlans(const BenchOptions &options)
{
    const Game &game = **builtInGames().find("betelgeuse");
    const int hints = options.games || options.isFull ? 500 : 6;
    std::atomic<int> withLongShots = 0;
    std::atomic<int> unexplained = 0;
    forEachInParallel(hints, options.jobs, [&](int number) {
        Match match = turnToHintAt(game, number);
        const Viewer viewer = Viewer::atSeat(*match.toMove());
        const Hint hint = game.coach->hint(*match.view(viewer), {});
        for (const QString &order : hint.line.first(hint.line.size() - 1)) {
            [[maybe_unused]] const Status played = match.play(order);
        }
        const auto seen = match.view(viewer);
        const betelgeuse::View &view = ViewOf<betelgeuse::Betelgeuse>::unwrap(*seen);
        const QList<int> stars = longShotsIn(view);
        withLongShots += stars.isEmpty() ? 0 : 1;
        if (!std::ranges::all_of(stars, [&](int star) { return explains(hint, star, view.rules); }))
            ++unexplained;
        return true;
    });
    print(QString("Of %1 Betelgeuse hints, %2 have an attack under 30%, and %3 state no purpose "
                  "for one")
              .arg(hints)
              .arg(withLongShots.load())
              .arg(unexplained.load()));
}

} // namespace tf
