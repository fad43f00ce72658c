#include "model/games/evopawness/bots/bots.h"

#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/bots/king_safety.h"
#include "model/games/evopawness/bots/sidelines.h"
#include "model/games/evopawness/rules/action_applier.h"

#include <algorithm>

namespace tf::evopawness {

namespace {

/// The legal actions, in an order that varies the choice among equally good ones.
ActionList shuffledActions(const Board &board, const Rules &rules, Random &random)
{
    ActionList actions = board.legalActions(rules);
    random.shuffle(actions);
    return actions;
}

Bias biasOf(const Personality &personality, const Board &board, const Rules &rules,
            const ActionList &actions, Random &random)
{
    constexpr int openingTurns = 8;
    const Score noise =
        std::max(personality.noise, board.turn <= openingTurns ? personality.openingNoise : 0);
    std::vector<Score> biases;
    for (const Action action : actions) {
        const double bias = personality.tastes.of(action, board, rules) + noise * random.fraction();
        const double exposure =
            personality.vigilance > 0 ? exposureOfKing(boardAfter(board, rules, action), rules) : 0;
        biases.push_back(Score(bias - personality.vigilance * exposure));
    }
    return [actions, biases](Action action) { return biases[actions.indexOf(action)]; };
}

/// A few nodes may not reach a win in two, which any player would count out first.
std::optional<Analysis> winInTwo(const Engine &engine, const Board &board, ActionList blows)
{
    blows.removeIf([&](Action action) { return !nearlyFinishesTheKing(action, board); });
    if (blows.isEmpty())
        return std::nullopt;
    const Analysis race = engine.analyse(board, blows, {.nodes = 5000}, 3);
    return race.score >= decidedScore ? std::optional(race) : std::nullopt;
}

Analysis searchAtMost(qint64 nodes, const Engine &engine, const Board &board,
                      const ActionList &actions, const Bias &bias, const std::stop_token &stop)
{
    if (auto win = winInTwo(engine, board, actions))
        return std::move(*win);
    // One ply takes under a millisecond, so it need not be stopped.
    if (nodes == 0)
        return engine.analyse(board, actions, {.nodes = 1'000'000}, 1, bias);
    return engine.analyse(board, actions, {.nodes = nodes, .stop = stop}, Search::deepest, bias);
}

} // namespace

Decision<Action> decide(const Board &board, const Rules &rules, const Thinking &thinking)
{
    if (thinking.level != Level::Novice)
        return decideAs(personalityOf(thinking.level), board, rules, thinking);
    Random random = Random(thinking.seed).branch(board.turn);
    return {shuffledActions(board, rules, random).first(),
            Evaluation::utility(Evaluation(rules)(board))};
}

Decision<Action> decideAs(const Personality &personality, const Board &board, const Rules &rules,
                          const Thinking &thinking)
{
    Random random = Random(thinking.seed).branch(board.turn);
    ActionList actions = noticedAmong(shuffledActions(board, rules, random), personality.sight);
    if (const ActionList sidelines = sidelinesFrom(board, rules);
        !sidelines.isEmpty() && random.chance(personality.sidelines))
        actions = {random.pick(sidelines)};
    const Bias bias = biasOf(personality, board, rules, actions, random);
    const Analysis analysis =
        personality.nodes
            ? searchAtMost(*personality.nodes, Engine(rules), board, actions, bias, thinking.stop)
            : Engine::strongest(rules, SecondOpinion().say
                                           + random.between(-personality.sway, personality.sway))
                  .analyse(board, actions, thinking, actions.size() == 1 ? 1 : Search::deepest,
                           bias);
    return {analysis.best, Evaluation::utility(analysis.score), analysis.nodes};
}

} // namespace tf::evopawness
