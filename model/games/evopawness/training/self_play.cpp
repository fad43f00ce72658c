#include "model/games/evopawness/training/self_play.h"

#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/rules/state.h"
#include "model/options/rule_schema.h"

#include <cmath>
#include <memory>

namespace tf::evopawness {
namespace {

using learning::Example;

constexpr int longestGame = 160;

struct VisitedBoard
{
    Board board;
    Score score = 0;
    bool hasExplored = false;
};

RuleSet trainingRules(Random &random)
{
    static const RuleSchema schema = Rules::schema();
    static const QList<Option> options = schema.options();
    RuleSet rules = random.pick(schema.presets).rules;
    for (int changes = random.chance(0.3) ? random.between(2, 12) : 0; changes > 0; --changes) {
        const Option option = random.pick(options);
        const QJsonValue old = rules.value(option.key);
        QJsonValue value = old.toInt() + random.between(-2, 3);
        if (option.type != Option::Type::Integer)
            value = old.isBool() ? QJsonValue(!old.toBool()) : random.pick(option.choices).id;
        const auto changed = schema.change(rules, {{option.key, value}});
        if (changed)
            rules = *changed;
    }
    return rules;
}

/// TD(λ): a board is worth a blend of its own search and of how the game went on.
std::vector<Example> examplesOf(const std::vector<VisitedBoard> &visits, const Rules &rules)
{
    constexpr double lambda = 0.75;
    const Features features(rules);
    std::vector<Example> examples;
    double utility = 0;
    for (auto visit = visits.rbegin(); visit != visits.rend(); ++visit) {
        const bool standsAlone =
            visit == visits.rbegin() || visit->hasExplored || isDecided(visit->score);
        utility = std::lerp(Evaluation::utility(visit->score), -utility, standsAlone ? 0 : lambda);
        examples.push_back({features.inputOf(visit->board), {float(utility)}});
    }
    return examples;
}

std::vector<Example> playForExamples(const learning::Network &network,
                                     const learning::Recipe::Rules &only, int nodes, Random random)
{
    const RuleSet ruleSet = only ? *only : trainingRules(random);
    State state = State::initial(ruleSet, random.next());
    const Rules &rules = state.rules;
    const Board &board = state.board;
    const auto quantized = std::make_unique<QuantizedNetwork>(network);
    const Engine engine(rules, *quantized);

    // Random openings and actions lead to boards that good play alone would never show.
    constexpr double explorationChance = 0.03;
    const int openingTurns = random.between(2, 10);
    std::vector<VisitedBoard> visits;
    while (!board.isOver(rules) && board.turn <= longestGame) {
        Action action = random.pick(board.legalActions(rules));
        if (board.turn > openingTurns) {
            const Analysis analysis =
                engine.analyse(board, board.legalActions(rules), {.nodes = nodes});
            visits.push_back({board, analysis.score, random.chance(explorationChance)});
            if (isDecided(analysis.score) && winScore - std::abs(analysis.score) < 4)
                break;
            action = visits.back().hasExplored ? action : analysis.best;
        }
        state.apply(action);
    }
    return examplesOf(visits, rules);
}

double contest(const learning::Network &challenger, const learning::Network &holder,
               const learning::Recipe::Rules &only, int nodes, Seed seed)
{
    constexpr int openingTurns = 6;
    Random random(seed / 2);
    const int seat = int(seed % 2);
    const RuleSet ruleSet = only ? *only : trainingRules(random);
    State state = State::initial(ruleSet, random.next());
    const Board &board = state.board;
    const auto own = std::make_unique<QuantizedNetwork>(challenger);
    const auto other = std::make_unique<QuantizedNetwork>(holder);
    const std::array engines{Engine(state.rules, *own), Engine(state.rules, *other)};
    while (!board.isOver(state.rules) && board.turn <= longestGame) {
        const ActionList actions = board.legalActions(state.rules);
        const Engine &engine = engines[board.toMove() == seat ? 0 : 1];
        state.apply(board.turn <= openingTurns
                        ? random.pick(actions)
                        : engine.analyse(board, actions, {.nodes = nodes}).best);
    }
    const auto outcome = state.outcome();
    return outcome ? outcome->utility(seat) : 0;
}

} // namespace

learning::Recipe trainingRecipe()
{
    return {.architecture = networkArchitecture(),
            .selfPlay = playForExamples,
            .contest = contest,
            .effort = 1000};
}

} // namespace tf::evopawness
