#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "model/games/catalog.h"
#include "model/match/match.h"
#include "model/statistics/sample.h"

namespace tf {

namespace {

void benchStartsUnder(const Game &game, const Preset &preset, int games)
{
    Sample fromView;
    Sample fromBeginning;
    Random random(1);
    for (int number = 0; number < games; ++number) {
        const Setup setup = Setup::withDefaultSeats(game, preset.rules, random.next());
        Match match(setup);
        fromBeginning.add(millisecondsOf([&] { const Match other(setup); }));
        const Level level = number % 2 == 0 ? Level::Novice : Level::Casual;
        while (match.toMove() && match.cursor() < 600) {
            const auto view = match.view(Viewer::atSeat(*match.toMove()));
            const QJsonObject position{{"toMove", *match.toMove()}, {"view", view->toJson()}};
            const Seed seed = random.next();
            fromView.add(millisecondsOf([&] {
                const Match other(
                    {setup, seed, *Start::read(game, setup.rules, position, nullptr, seed)});
            }));
            [[maybe_unused]] const Status played =
                match.play(view->think({.level = level, .seed = random.next()}).action);
        }
    }
    print(QString("  %1 %2 %3 %4 %5")
              .arg(game.id + u' ' + preset.id, -22)
              .arg(fromView.size(), 9)
              .arg(fromView.mean(), 8, 'f', 3)
              .arg(fromView.largest(), 8, 'f', 2)
              .arg(fromBeginning.mean(), 19, 'f', 3));
}

} // namespace

void benchStarts(const BenchOptions &options)
{
    print("Reading the mover's view and starting a game from it, at every position of bots' games, "
          "in ms");
    print("  rules                  positions     mean  slowest  from the beginning");
    for (const Game &game : builtInGames().games) {
        for (const Preset &preset : game.schema.presets)
            benchStartsUnder(game, preset, options.isFull ? 40 : 6);
    }
}

} // namespace tf
