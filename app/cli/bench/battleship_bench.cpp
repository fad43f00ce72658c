#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/battleship/bots/bots.h"
#include "model/games/battleship/bots/knowledge.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/statistics/sample.h"

#include <mutex>

namespace tf {
namespace {

using namespace battleship;

/// About 4 ms of work at most. A count of nodes, unlike a time, gives the same shots on any
/// machine.
const Thinking benchThinking{.nodes = 400'000};

struct Hunts
{
    Sample shots;
    Sample milliseconds; ///< Of each shot.
};

using Layouts = std::vector<Layout>;

Rules presetRules(const QString &preset)
{
    return Rules::from(*Rules::schema().preset(preset));
}

/// As a bot of this level places them: uniformly, for all but master.
Layouts drawLayouts(const Rules &rules, int count, Level level = Level::Novice)
{
    Layouts layouts;
    for (Random seeds(1); std::ssize(layouts) < count;)
        layouts.push_back(
            placeFleet(rules, {.level = level, .nodes = benchThinking.nodes, .seed = seeds.next()})
                .action);
    return layouts;
}

Hunts hunt(const Rules &rules, const Layouts &layouts, Level level, int jobs, bool isExact = false,
           const Thinking &limits = benchThinking)
{
    Hunts hunts;
    std::mutex mutex;
    forEachInParallel(int(layouts.size()), jobs, [&](int game) {
        // The same seeds for every layout make one fixed strategy, whose mean over all is exact.
        Random seeds = isExact ? Random(2) : Random(2).branch(game);
        Sea sea{layouts[game]};
        std::vector<double> times;
        for (Thinking thinking = limits; sea.shipsAfloat() > 0;) {
            thinking.level = level;
            thinking.seed = seeds.next();
            Cell cell;
            times.push_back(millisecondsOf([&] { cell = aim(rules, sea.shots, thinking).action; }));
            sea.receive(cell, rules);
        }
        const std::scoped_lock lock(mutex);
        hunts.shots.add(double(times.size()));
        for (const double time : times)
            hunts.milliseconds.add(time);
        return true;
    });
    return hunts;
}

void printHunts(const QString &title, Level level, const Hunts &hunts, bool isExact = false)
{
    const QString error =
        isExact ? "all" : QString("± %1").arg(hunts.shots.standardError(), 0, 'f', 2);
    print(QString("  %1 %2 %3 %4 %5 %6 %7")
              .arg(title, -24)
              .arg(levelId(level), -8)
              .arg(hunts.shots.mean(), 7, 'f', 3)
              .arg(error, -7)
              .arg(hunts.shots.size(), 7)
              .arg(hunts.milliseconds.mean(), 8, 'f', 3)
              .arg(hunts.milliseconds.largest(), 8, 'f', 1));
}

void benchPreset(const QString &preset, const Layouts &layouts, int jobs, bool isExact = false)
{
    const Rules rules = presetRules(preset);
    for (const Level level : allLevels)
        printHunts(preset, level, hunt(rules, layouts, level, jobs, isExact), isExact);
}

void benchPlacing(int count, int jobs)
{
    const Rules rules = presetRules("classic");
    const Layouts layouts = drawLayouts(rules, count, Level::Master);
    printHunts("classic, master's fleets", Level::Skilled,
               hunt(rules, layouts, Level::Skilled, jobs));

    CellMap share;
    for (const Layout &layout : layouts) {
        for (const Ship &ship : layout)
            share.add(ship, 100.0 / count);
    }
    const auto [rarest, commonest] =
        std::ranges::minmax(cellsOf(rules), {}, [&](Cell cell) { return share[cell]; });
    print(QString("    each cell holds a ship in %1% to %2% of them")
              .arg(share[rarest], 0, 'f', 0)
              .arg(share[commonest], 0, 'f', 0));
}

void benchLargest(int count)
{
    Rules rules{longestSide, longestSide, {}, Touching::Allowed, true};
    for (int ship = 0; ship < mostShips; ++ship)
        rules.ships << 6 - ship / 6;
    const Layouts layouts = drawLayouts(rules, count);
    for (const Level level : {Level::Skilled, Level::Master})
        printHunts("26 × 26, 30 ships, 5 ms", level,
                   hunt(rules, layouts, level, 1, false, {.time = std::chrono::milliseconds(5)}));
}

} // namespace

void benchBattleship(const BenchOptions &options)
{
    print("Battleship: shots to sink a fleet");
    print("  rules                    shooter     mean error   layouts  ms/shot  slowest");
    benchPreset("original", allLayouts(presetRules("original")), options.jobs, true);
    benchPreset("classic", drawLayouts(presetRules("classic"), options.isFull ? 50'000 : 1000),
                options.jobs);
    benchPreset("russian", drawLayouts(presetRules("russian"), options.isFull ? 10'000 : 500),
                options.jobs);
    benchPlacing(options.isFull ? 50'000 : 5000, options.jobs);
    benchLargest(options.isFull ? 10 : 2);
}

} // namespace tf
