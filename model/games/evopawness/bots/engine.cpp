#include "model/games/evopawness/bots/engine.h"

#include "model/games/evopawness/rules/action_applier.h"

#include <numeric>
#include <thread>

namespace tf::evopawness {
namespace {

constexpr qint64 nodesPerMillisecond = 2000;

} // namespace

Engine Engine::strongest(const Rules &rules, int agentsSay)
{
    Engine engine(rules);
    engine.m_selfTaught = {PolicyPrior::networkFor(rules), agentsSay};
    return engine;
}

Analysis Engine::analyse(const Board &board, const ActionList &actions, const Thinking &thinking,
                         int depthLimit, const Bias &bias) const
{
    const auto start = std::chrono::steady_clock::now();
    const int threads = thinking.nodes ? 1 : thinking.threads;
    const qint64 nodesToLimit = qint64{1} << std::min(3 * depthLimit, 60);
    TranspositionTable table(std::min(nodesToLimit, thinking.expectedNodes(nodesPerMillisecond)));
    Thinking rest = thinking;
    rest.time -= std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now() - start);

    std::atomic<qint64> helpersNodes = 0;
    std::vector<std::jthread> helpers;
    for (int helper = 1; helper < threads; ++helper) {
        helpers.emplace_back([&, helper](std::stop_token stop) {
            // In another order, so that it is not for ever searching what the first thread is.
            ActionList shuffled = actions;
            Random(thinking.seed).branch(helper).shuffle(shuffled);
            Search search(m_rules, m_evaluation, table,
                          {.time = rest.time, .stop = std::move(stop)}, m_selfTaught);
            search.bestOf(board, shuffled, depthLimit, bias);
            helpersNodes += search.nodes();
        });
    }
    Search search(m_rules, m_evaluation, table, rest, m_selfTaught);
    const Search::Result result = search.bestOf(board, actions, depthLimit, bias);
    for (std::jthread &helper : helpers)
        helper.request_stop();
    helpers.clear();
    return {result, search.nodes() + helpersNodes, lineOf(board, result.best, table)};
}

void Engine::rank(const Board &board, int count, const Thinking &thinking,
                  const std::function<void(const std::vector<Analysis> &)> &report) const
{
    TranspositionTable table(thinking.expectedNodes(nodesPerMillisecond));
    Search search(m_rules, m_evaluation, table, thinking, m_selfTaught);
    for (int depth = 1; depth <= Search::deepest; ++depth) {
        std::vector<Analysis> best;
        for (ActionList others = board.legalActions(m_rules);
             std::ssize(best) < count && !others.isEmpty(); others.removeOne(best.back().best)) {
            const Search::Result result = search.bestOf(board, others, depth);
            best.push_back({result, search.nodes(), lineOf(board, result.best, table)});
        }
        if (search.isSpent())
            return;
        std::ranges::stable_sort(best, std::greater(), &Analysis::score);
        report(best);
        if (std::ranges::all_of(best, [depth](const Analysis &each) { return each.depth < depth; }))
            return;
    }
}

std::vector<Action> Engine::lineOf(Board board, Action first, const TranspositionTable &table) const
{
    constexpr std::size_t longestLine = 8;
    std::vector<Action> line;
    for (Action next = first; line.size() < longestLine && !board.isOver(m_rules)
                              && board.legalActions(m_rules).contains(next);
         next = table.find(TranspositionTable::keyOf(board, m_rules)).best) {
        line.push_back(next);
        board = boardAfter(board, m_rules, next);
    }
    return line;
}

} // namespace tf::evopawness
