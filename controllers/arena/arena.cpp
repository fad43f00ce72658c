#include "controllers/arena/arena.h"

#include "controllers/arena/parallel.h"
#include "controllers/arena/result_sheet.h"
#include "controllers/arena/run_saves.h"
#include "controllers/arena/tally.h"

#include <mutex>
#include <stop_token>

namespace tf {
namespace {

/// The games of this shard that the plan's folder holds already, by number.
Expected<std::map<int, GameRecord>> savedGames(const ArenaPlan &plan,
                                               const std::function<bool()> &isCancelled)
{
    const QList<QList<int>> tables = plan.tables();
    std::map<int, GameRecord> games;
    for (const int number : plan.resumes ? savedNumbers(plan) : QList<int>()) {
        if (number > plan.games * tables.size() || isCancelled())
            break;
        if (!plan.shard.has(number))
            continue;
        const auto game = loadGameOfRun(plan, plan.fixture(number, tables));
        if (!game)
            return game.error();
        games.emplace(number, *game);
    }
    return games;
}

} // namespace

ArenaResult runArena(const ArenaPlan &givenPlan, const std::function<bool()> &isCancelled,
                     const std::function<void(const ArenaResult &)> &onProgress,
                     const ArenaLogs &logs)
{
    // An error in one game, or a verdict, stops the others too.
    std::stop_source stop;
    const std::stop_callback passOn(givenPlan.stop, [&] { stop.request_stop(); });
    ArenaPlan plan = givenPlan;
    plan.stop = stop.get_token();
    const std::function<bool()> isOver = [&] { return stop.stop_requested() || isCancelled(); };
    Status status;
    const auto heed = [&](const Status &step) {
        if (!step && status)
            status = step;
        if (!step)
            stop.request_stop();
    };

    const bool saves = !plan.saveFolder.isEmpty();
    ResultSheet sheet(plan);
    Tally tally(plan, [&](const ArenaResult &soFar) {
        heed(saves ? sheet.add(soFar.latest) : Status());
        onProgress(soFar);
        if (soFar.test && soFar.test->verdict())
            stop.request_stop();
    });
    const auto saved = savedGames(plan, isOver);
    heed(saved ? Status() : saved.error());
    if (saved) {
        for (const auto &[number, game] : *saved)
            tally.add(game);
    }

    std::mutex mutex;
    const QList<QList<int>> tables = plan.tables();
    forEachInParallel(isOver() ? 0 : plan.gameCount(), plan.jobs, [&](int index) {
        const Fixture fixture = plan.fixture(plan.shard.index + index * plan.shard.count, tables);
        if (saved->contains(fixture.number))
            return true;
        const auto game = playFixture(plan, fixture, isOver, [&](int seat) {
            return logs ? logs(fixture.number, fixture.players[seat]) : [](const QString &) {};
        });
        if (isOver())
            return false;
        const Status kept = !game ? game.error() : saves ? saveGameOfRun(plan, *game) : Status();
        const auto record = game ? std::optional(game->record()) : std::nullopt;
        const std::scoped_lock lock(mutex);
        heed(kept);
        if (record)
            tally.add(*record);
        return !isOver();
    });
    ArenaResult result = tally.result();
    result.status = status;
    return result;
}

} // namespace tf
