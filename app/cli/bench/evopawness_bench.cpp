#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/perft.h"
#include "model/statistics/sample.h"

#include <thread>

namespace tf {
namespace {

using evopawness::Analysis;
using evopawness::EvoPawness;
using Views = std::vector<evopawness::View>;

Analysis analyse(const evopawness::View &view, const Thinking &thinking,
                 int depth = evopawness::Search::deepest)
{
    return evopawness::Engine(view.rules)
        .analyse(view.board, view.board.legalActions(view.rules), thinking, depth);
}

/// Positions from random play, so that they do not change with the engine.
Views benchViews()
{
    Views views;
    Random random(1);
    for (const char *preset : {"original", "rebalanced"}) {
        const RuleSet rules = *evopawness::Rules::schema().preset(preset);
        for (int turns = 4; turns <= 40; turns += 4) {
            evopawness::State state = EvoPawness::initialState(rules, random.next());
            while (state.board.turn <= turns && !EvoPawness::outcome(state))
                EvoPawness::apply(state, EvoPawness::randomAction(state.view(), random));
            if (!EvoPawness::outcome(state))
                views.push_back(state.view());
        }
    }
    return views;
}

void benchPerft()
{
    constexpr int depth = 10;
    const auto rules = evopawness::Rules::from(*evopawness::Rules::schema().preset("rebalanced"));
    quint64 count = 0;
    const double time = millisecondsOf(
        [&] { count = evopawness::perft(evopawness::Board::initial(rules), rules, depth); });
    print(QString("  perft %1 of rebalanced: %2, at %3 million a second")
              .arg(depth)
              .arg(count)
              .arg(double(count) / time / 1000, 0, 'f', 0));
}

void benchSignature(const Views &views)
{
    constexpr int depth = 10;
    qint64 nodes = 0;
    for (const evopawness::View &view : views)
        nodes += analyse(view, {.nodes = 100'000'000}, depth).nodes;
    print(QString("  signature: %1 nodes for %2 positions to depth %3")
              .arg(nodes)
              .arg(views.size())
              .arg(depth));
}

double benchSpeed(const Views &views, const Thinking &thinking)
{
    Sample depths;
    Sample times;
    qint64 nodes = 0;
    for (const evopawness::View &view : views) {
        Analysis analysis;
        times.add(millisecondsOf([&] { analysis = analyse(view, thinking); }));
        depths.add(analysis.depth);
        nodes += analysis.nodes;
    }
    const double speed = double(nodes) / times.sum() / 1000;
    print(QString("  threads %1: %2 million nodes a second, mean depth %3, slowest %4 ms of %5")
              .arg(thinking.threads)
              .arg(speed, 0, 'f', 2)
              .arg(depths.mean(), 0, 'f', 1)
              .arg(times.largest(), 0, 'f', 1)
              .arg(thinking.time.count()));
    return speed;
}

void benchStopping(const Views &views)
{
    Sample delays;
    for (const evopawness::View &view : views) {
        std::jthread search([&](std::stop_token stop) {
            analyse(view, {.time = std::chrono::minutes(1), .stop = std::move(stop), .threads = 2});
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(4 * delays.size()));
        delays.add(millisecondsOf([&] { search = {}; }));
    }
    print(QString("  a cancelled search stops within %1 ms").arg(delays.largest(), 0, 'f', 1));
}

} // namespace

void benchEvoPawness(const BenchOptions &options)
{
    print("EvoPawness");
    const std::vector<evopawness::View> views = benchViews();
    benchPerft();
    benchSignature(views);
    const std::chrono::milliseconds time(options.isFull ? 250 : 40);
    const double alone = benchSpeed(views, {.time = time});
    print(QString("  two threads search %1 times as much")
              .arg(benchSpeed(views, {.time = time, .threads = 2}) / alone, 0, 'f', 2));
    benchStopping(views);
}

} // namespace tf
