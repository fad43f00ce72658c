#include "model/games/evopawness/training/self_play.h"

#include "model/core/rule_schema.h"
#include "model/games/evopawness/bots/engine.h"
#include "model/games/evopawness/evopawness.h"

namespace tf::evopawness {
namespace {

struct Visit
{
    Board board;
    Score score = 0;
    bool hasSlipped = false;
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
        const RuleSet changed = rules.with({{option.key, value}});
        if (option.check(value) && !schema.crossCheck(changed))
            rules = changed;
    }
    return rules;
}

/// Temporal differences: a board is worth a blend of its own search and of how the game went on.
std::vector<Example> examplesOf(const std::vector<Visit> &visits, const Rules &rules)
{
    constexpr double trustInWhatFollowed = 0.75;
    const Features features(rules);
    std::vector<Example> examples;
    double utility = 0;
    for (auto visit = visits.rbegin(); visit != visits.rend(); ++visit) {
        const Board &board = visit->board;
        const bool standsAlone =
            visit == visits.rbegin() || visit->hasSlipped || isDecided(visit->score);
        utility = std::lerp(Evaluation::utility(visit->score), -utility,
                            standsAlone ? 0 : trustInWhatFollowed);
        examples.push_back(
            {{features.of(board, board.toMove()), features.of(board, 1 - board.toMove())},
             float(utility)});
    }
    return examples;
}

} // namespace

std::vector<Example> playForExamples(const Network &network, qint64 nodes, Random random)
{
    const RuleSet ruleSet = trainingRules(random);
    State state = EvoPawness::initialState(ruleSet, random.next());
    const Rules &rules = state.rules;
    const Board &board = state.board;
    const Engine engine(rules, network);

    // Chance openings and slips lead to boards that good play alone would never show.
    constexpr double slipChance = 0.03;
    constexpr int longestGame = 160;
    const int openingTurns = random.between(2, 10);
    std::vector<Visit> visits;
    while (!board.isOver(rules) && board.turn <= longestGame) {
        Action action = EvoPawness::randomAction(state.view(), random);
        if (board.turn > openingTurns) {
            const Analysis analysis =
                engine.analyse(board, board.legalActions(rules), {.nodes = nodes});
            visits.push_back({board, analysis.score, random.chance(slipChance)});
            if (isDecided(analysis.score) && winScore - std::abs(analysis.score) < 4)
                break;
            action = visits.back().hasSlipped ? action : analysis.best;
        }
        EvoPawness::apply(state, action);
    }
    return examplesOf(visits, rules);
}

} // namespace tf::evopawness
