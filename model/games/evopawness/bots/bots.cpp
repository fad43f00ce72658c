#include "model/games/evopawness/bots/bots.h"

#include "model/games/evopawness/bots/engine.h"

namespace tf::evopawness {
namespace {

/// How far a bot looks, and by how much it may misjudge an action.
struct Sight
{
    int depth = 1;
    Score error = 1;
};

constexpr Sight casualSight{1, 900};
constexpr Sight skilledSight{3, 250};

Decision<Action> decideRoughly(const Board &board, const Rules &rules, const ActionList &actions,
                               Sight sight, Random &random)
{
    // So few plies take under a millisecond, so they need no clock and can always finish.
    const Evaluation evaluation(rules);
    TranspositionTable table(0);
    Search search(rules, evaluation, table, {.nodes = std::numeric_limits<qint64>::max()});
    Decision<Action> choice;
    Score bestImpression = std::numeric_limits<Score>::min();
    for (const Action action : actions) {
        const Score score = search.bestOf(board, {action}, sight.depth).score;
        const Score impression = score + (isDecided(score) ? 0 : random.below(sight.error));
        if (impression > bestImpression) {
            bestImpression = impression;
            choice = {action, Evaluation::utility(score)};
        }
    }
    choice.nodes = search.nodes();
    return choice;
}

} // namespace

Decision<Action> decide(const Board &board, const Rules &rules, const Thinking &thinking)
{
    Random random = Random(thinking.seed).branch(board.turn);
    ActionList actions = board.legalActions(rules);
    random.shuffle(actions); // Varies the choice among equally good actions.
    switch (thinking.level) {
    case Level::Novice:
        return {actions.first(), Evaluation::utility(Evaluation(rules)(board))};
    case Level::Casual:
        return decideRoughly(board, rules, actions, casualSight, random);
    case Level::Skilled:
        return decideRoughly(board, rules, actions, skilledSight, random);
    case Level::Master:
        break;
    }
    const Analysis analysis =
        Engine(rules).analyse(board, actions, thinking, actions.size() == 1 ? 1 : Search::deepest);
    return {analysis.best, Evaluation::utility(analysis.score), analysis.nodes};
}

} // namespace tf::evopawness
