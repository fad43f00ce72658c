#include "model/games/evopawness/bots.h"

#include "model/games/evopawness/search.h"

namespace tf::evopawness {
namespace {

constexpr int skilledDepth = 4;
/// How far `casual` may misjudge an action: about half a soldier.
constexpr Score casualError = 110;

/// Takes what is offered and sees a piece hanging, but plans nothing and misjudges small things.
Decision<Action> decideCasually(const Board &board, const Rules &rules, const ActionList &actions,
                                Random &random)
{
    // One ply takes microseconds, so it needs no clock and can always finish.
    Search search(rules, {.nodes = std::numeric_limits<qint64>::max()}, 1);
    Decision<Action> choice;
    Score bestImpression = std::numeric_limits<Score>::min();
    for (const Action action : actions) {
        const Score score = search.scoreOf(board, action);
        const Score impression = score + random.below(casualError);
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
        return decideCasually(board, rules, actions, random);
    case Level::Skilled:
        return Search(rules, thinking, skilledDepth).bestOf(board, actions);
    case Level::Master:
        break;
    }
    return Search(rules, thinking, Search::deepest).bestOf(board, actions);
}

} // namespace tf::evopawness
