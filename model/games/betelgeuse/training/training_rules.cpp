#include "model/games/betelgeuse/training/training_rules.h"

#include "model/games/betelgeuse/rules/rules.h"
#include "model/options/rule_schema.h"

namespace tf::betelgeuse {
namespace {

QString randomPreset(Random &random)
{
    const int draw = random.below(100);
    if (draw < 40)
        return "original";
    if (draw < 62)
        return "skirmish";
    if (draw < 90)
        return "duel";
    return draw < 97 ? "empire" : "galaxy";
}

QJsonObject anyRules(Random &random)
{
    const int players = random.chance(0.6) ? 2 : random.between(3, 6);
    return {{"players", players},
            {"stars", players + random.between(2, 16)},
            {"width", random.between(6, 24)},
            {"layout", random.chance(0.7) && players % 2 == 0 ? "fair" : "random"},
            {"productionCycle", random.between(1, 8)},
            {"productionMin", random.between(2, 10)},
            {"startShips", random.between(0, 60)},
            {"defence", random.between(25, 80) / 100.0},
            {"fog", random.chance(0.3)},
            {"turns", random.chance(0.5) ? "simultaneous" : "sequential"},
            {"hold", random.chance(0.4) ? random.between(5, 60) : 0}};
}

} // namespace

RuleSet trainingRules(Random &random)
{
    static const RuleSchema schema = Rules::schema();
    const QString preset = randomPreset(random);
    RuleSet rules = *schema.preset(preset);
    if (random.chance(0.08))
        rules = rules.with(anyRules(random));
    else if (preset == "skirmish" && random.chance(0.4))
        rules = rules.with({{"fog", true}});
    else if (rules.integer("hold") > 0 && random.chance(0.6))
        rules = rules.with({{"hold", random.between(15, 40)},
                            {"width", rules.integer("width") + 2 * random.between(-2, 1)},
                            {"startShips", random.between(20, 60)},
                            {"productionCycle", random.between(3, 5)},
                            {"defence", random.between(48, 60) / 100.0}});
    // Games seldom reach a preset's limit, and the network must know what happens there.
    return random.chance(0.25) ? rules.with({{"turnLimit", random.between(30, 120)}}) : rules;
}

} // namespace tf::betelgeuse
