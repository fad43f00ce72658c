#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/battleship/training/hardest_fleet.h"
#include "model/options/rule_schema.h"
#include "model/statistics/sample.h"

#include <mutex>

namespace tf {
namespace battleship {
namespace {

const Thinking benchThinking{.nodes = trialNodes};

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

Layouts drawLayouts(const Rules &rules, int count)
{
    Layouts layouts;
    for (Random random(1); std::ssize(layouts) < count;)
        layouts.push_back(shuffledFleet(rules, random));
    return layouts;
}

Hunts hunt(const Rules &rules, const Layouts &layouts, Level level, int jobs,
           const Thinking &limits = benchThinking)
{
    const Shooter shooter(rules, level);
    Hunts hunts;
    std::mutex mutex;
    forEachInParallel(int(layouts.size()), jobs, [&](int game) {
        Random seeds = Random(2).branch(game);
        Sea sea{layouts[game]};
        std::vector<double> times;
        for (Thinking thinking = limits; sea.shipsAfloat() > 0;) {
            thinking.seed = seeds.next();
            Cell cell;
            times.push_back(
                millisecondsOf([&] { cell = shooter.aim(sea.shots, thinking).action; }));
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

void printHunts(const QString &title, Level level, const Hunts &hunts)
{
    const QString error = QString("± %1").arg(hunts.shots.standardError(), 0, 'f', 2);
    print(QString("  %1 %2 %3 %4 %5 %6 %7")
              .arg(title, -24)
              .arg(levelId(level), -8)
              .arg(hunts.shots.mean(), 7, 'f', 3)
              .arg(error, -7)
              .arg(hunts.shots.size(), 7)
              .arg(hunts.milliseconds.mean(), 8, 'f', 3)
              .arg(hunts.milliseconds.largest(), 8, 'f', 1));
}

void benchPreset(const QString &preset, const Layouts &layouts, int jobs)
{
    const Rules rules = presetRules(preset);
    for (const Level level : allLevels)
        printHunts(preset, level, hunt(rules, layouts, level, jobs));
}

void benchLargest(int count)
{
    Rules rules{longestSide, longestSide, {}, Touching::Allowed, true};
    for (int ship = 0; ship < mostShips; ++ship)
        rules.ships << 6 - ship / 6;
    const Layouts layouts = drawLayouts(rules, count);
    for (const Level level : {Level::Skilled, Level::Master})
        printHunts("26 × 26, 30 ships, 5 ms", level,
                   hunt(rules, layouts, level, 1, {.time = std::chrono::milliseconds(5)}));
}

} // namespace
} // namespace battleship

void benchBattleship(const BenchOptions &options)
{
    using namespace battleship;
    if (getenv("ROWS"))
        return benchBattleshipRivals(options);
    print("Battleship: shots to sink a fleet");
    print("  rules                    shooter     mean error   layouts  ms/shot  slowest");
    benchPreset("original", allLayouts(presetRules("original")), options.jobs);
    benchPreset("classic", drawLayouts(presetRules("classic"), options.isFull ? 10'000 : 1000),
                options.jobs);
    benchPreset("russian", drawLayouts(presetRules("russian"), options.isFull ? 10'000 : 500),
                options.jobs);
    benchLargest(options.isFull ? 10 : 2);
    benchBattleshipRivals(options);
}

} // namespace tf
