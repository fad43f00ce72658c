#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/arena.h"
#include "controllers/screen/direct_client.h"
#include "controllers/session/document.h"
#include "model/base/text.h"
#include "model/games/catalog.h"

#include <QElapsedTimer>
#include <QEventLoop>

using namespace std::chrono_literals;

namespace tf {
namespace {

double longestStall(const Game &game, bool isPaused, std::chrono::milliseconds span)
{
    Setup setup = Setup::withDefaultSeats(game, game.schema.presets.last().rules, 1);
    for (Seat &seat : setup.seats)
        seat.player = {Level::Master};
    Table local(1);
    Screen screen(local);
    DirectClient client(screen);
    Document document(screen);
    local.autoplay().setPace({0ms, 100ms, 2});
    document.start(Match(setup));
    local.autoplay().setPaused(isPaused);

    Sample gaps;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] {
        gaps.add(double(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    });
    sinceTick.start();
    ticks.start(1ms);
    QEventLoop loop;
    QTimer::singleShot(span, &loop, &QEventLoop::quit);
    loop.exec();
    return gaps.largest();
}

} // namespace

void benchEventLoop(const BenchOptions &options)
{
    print("The longest stall of the controllers' event loop, with autosave");
    print("  game          bots paused  masters thinking");
    for (const Game &game : builtInGames().games) {
        const auto span = options.isFull ? 5000ms : 600ms;
        print(QString("  %1 %2 ms %3 ms")
                  .arg(game.id, -12)
                  .arg(longestStall(game, true, span), 9, 'f', 1)
                  .arg(longestStall(game, false, span), 14, 'f', 1));
    }
}

void benchBalance(const BenchOptions &options)
{
    const int games = options.isFull ? 200 : 20;
    print(QString("Balance: master against itself, %1 games at 2 ms a turn").arg(games));
    print("  rules                   turns   draws  wins by seat");
    for (const Game &game : builtInGames().games) {
        for (const Preset &preset : game.schema.presets) {
            ArenaPlan plan =
                ArenaPlan::selfPlay(Setup::withDefaultSeats(game, preset.rules, 1), games);
            plan.jobs = options.jobs;
            const ArenaResult result =
                runArena(plan, [] { return false; }, [](const ArenaResult &) {});
            QStringList shares;
            for (const int wins : result.winsBySeat)
                shares << ScoreEstimate::of(wins, games).scoreText();
            print(QString("  %1 %2 %3  %4")
                      .arg(game.id + u' ' + preset.id, -22)
                      .arg(result.turns.mean(), 6, 'f', 1)
                      .arg(ScoreEstimate::of(result.draws, games).scoreText(), 7)
                      .arg(shares.join(", ")));
        }
    }
}

} // namespace tf
