#include "model/games/evopawness/bots/bots.h"

#include "model/core/forms.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/bots/habits.h"

namespace tf::evopawness {

namespace {

/// How much a bot below the top sees.
struct LevelLimits
{
    /// How far it goes by its look at an action and the kills that follow, and not by habit.
    double trust = 0;
    Attention attention;
    qint64 nodes = 0; ///< If set, it searches as the master does, for so long, and has no habits.
};

/// From level 2 on.
constexpr std::array<Forms<LevelLimits>, 8> levelLimits{
    {{{0, {.pieces = 1, .distance = 1, .alertness = 0.67}}},
     {{0.021, {.pieces = 2}}, 0.67, {0, {.pieces = 1, .distance = 1}}},
     {{0.021}},
     {{0.062}},
     {{1}, 0.6, {0.09}},
     {{.nodes = 60}, 0.6, {0.5}},
     {{.nodes = 190}},
     {{.nodes = 7000}, 0.5, {.nodes = 700}}}};

Decision<Action> decideByHabit(const Board &board, const Rules &rules, const ActionList &actions,
                               double trust)
{
    // One ply takes under a millisecond, so it needs no clock and can always finish.
    const Evaluation evaluation(rules);
    TranspositionTable table(0);
    Search search(rules, evaluation, table, {.nodes = std::numeric_limits<qint64>::max()});
    Decision<Action> choice;
    double bestValue = std::numeric_limits<double>::lowest();
    for (const Action action : actions) {
        const Score score = search.bestOf(board, {action}, 1).score;
        const double value =
            (score >= decidedScore ? score : trust * score) + appealOf(action, board);
        if (value > bestValue) {
            bestValue = value;
            choice = {action, Evaluation::utility(score)};
        }
    }
    choice.nodes = search.nodes();
    return choice;
}

Decision<Action> decideBySearch(const Engine &engine, const Board &board, const ActionList &actions,
                                const Thinking &thinking)
{
    const Analysis analysis =
        engine.analyse(board, actions, thinking, actions.size() == 1 ? 1 : Search::deepest);
    return {analysis.best, Evaluation::utility(analysis.score), analysis.nodes};
}

/// So few nodes may not reach a win in two, which any player would count out first.
Decision<Action> decideByShallowSearch(const Board &board, const Rules &rules,
                                       const ActionList &actions, const Thinking &thinking)
{
    const Engine engine(rules);
    ActionList blows = actions;
    blows.removeIf([&](Action action) { return !nearlyFinishesTheKing(action, board); });
    if (!blows.isEmpty()) {
        const Analysis race = engine.analyse(board, blows, {.nodes = 5000}, 3);
        if (race.score >= decidedScore)
            return {race.best, Evaluation::utility(race.score), race.nodes};
    }
    return decideBySearch(engine, board, actions, thinking);
}

} // namespace

Decision<Action> decide(const Board &board, const Rules &rules, const Thinking &thinking)
{
    Random random = Random(thinking.seed).branch(board.turn);
    ActionList actions = board.legalActions(rules);
    random.shuffle(actions); // Varies the choice among equally good actions.
    if (thinking.level == Level::Novice)
        return {actions.first(), Evaluation::utility(Evaluation(rules)(board))};
    if (thinking.level == Level::Master)
        return decideBySearch(Engine::strongest(rules), board, actions, thinking);

    const LevelLimits &limits = levelLimits.at(indexOf(thinking.level) - 1).on(thinking);
    if (limits.nodes > 0)
        return decideByShallowSearch(board, rules, actions,
                                     {.nodes = limits.nodes, .stop = thinking.stop});
    return decideByHabit(board, rules, noticedAmong(actions, board, limits.attention),
                         limits.trust);
}

} // namespace tf::evopawness
