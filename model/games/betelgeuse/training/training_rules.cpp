#include "model/games/betelgeuse/training/training_rules.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/rules/rules.h"
#include "model/options/rule_schema.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// Small values are as likely as large ones ten times their size.
int onLogScale(int low, int high, Random &random)
{
    return int(low * portable::pow((high + 0.999) / low, random.fraction()));
}

/// Near a preset, since most games are played under one.
RuleSet nearPreset(const RuleSchema &schema, Random &random)
{
    const int draw = random.below(100);
    QString preset = "duel";
    if (draw < 33)
        preset = draw < 22 ? "original" : "skirmish";
    else if (draw < 36)
        preset = draw < 35 ? "empire" : "galaxy";
    else if (draw < 48)
        preset = "citadels";
    RuleSet rules = *schema.preset(preset);
    if (rules.integer("players") == 2 && preset != "original" && random.chance(0.2))
        rules = rules.with({{"fog", true}});
    if (rules.integer("hold") > 0 && random.chance(0.3))
        rules = rules.with({{"hold", random.between(15, 40)},
                            {"width", rules.integer("width") + 2 * random.between(-2, 1)},
                            {"startShips", random.between(20, 60)},
                            {"productionCycle", random.between(3, 5)},
                            {"defence", random.between(48, 60) / 100.0}});
    if (preset != "original" && random.chance(0.1))
        rules = rules.with({{"defenceSpread", random.between(5, 25) / 100.0},
                            {"growth", random.between(0, 8)},
                            {"neutralShare", random.between(20, 80)}});
    return rules;
}

/// Long flights between a few stars, where timing is everything.
QJsonObject sparseSky(Random &random)
{
    const int poorest = onLogScale(1, 8, random);
    const int cycle = onLogScale(1, 5, random);
    return {{"players", 2},
            {"stars", random.between(9, 20)},
            {"width", random.between(24, 48)},
            {"height", random.between(18, 42)},
            {"productionCycle", cycle},
            {"productionMin", poorest},
            {"productionMax", poorest + random.between(2, 6)},
            {"startShips", onLogScale(10, 150, random)},
            {"defence", random.between(46, 62) / 100.0},
            {"turns", random.chance(0.65) ? "simultaneous" : "sequential"},
            {"hold", random.chance(0.25) ? random.between(20, 50) : 0}};
}

} // namespace

RuleSet anyRules(Random &random, int mostStarsToDraw)
{
    static const RuleSchema schema = Rules::schema();
    const auto sometimes = [&](double chance, int value) {
        return random.chance(chance) ? value : 0;
    };
    const int players = random.chance(0.7) ? 2 : random.between(3, mostPlayers);
    const int width = onLogScale(4, widestSky, random);
    const int height = std::clamp(width * random.between(40, 120) / 100, 3, widestSky);
    const int stars = std::max(players + 2, onLogScale(5, mostStarsToDraw, random));
    const int poorest = onLogScale(1, 60, random);
    const int defence = random.chance(0.6) ? random.between(40, 70) : random.between(0, 95);
    return schema.preset("skirmish")
        ->with({{"players", players},
                {"width", width},
                {"height", height},
                {"stars", std::min(stars, width * height)},
                {"layout", random.chance(0.8) ? "fair" : "random"},
                {"productionMin", poorest},
                {"productionMax",
                 std::min(99, poorest * onLogScale(1, 8, random) + sometimes(0.5, 2))},
                {"productionCycle", onLogScale(1, 20, random)},
                {"startShips", sometimes(0.9, onLogScale(5, 999, random))},
                {"defence", defence / 100.0},
                {"fog", random.chance(0.25)},
                {"turns", random.chance(0.5) ? "simultaneous" : "sequential"},
                {"hold", sometimes(0.35, onLogScale(5, 200, random))},
                {"turnLimit", onLogScale(40, 400, random)},
                {"defenceSpread", sometimes(0.3, random.between(1, 30)) / 100.0},
                {"growth", sometimes(0.3, onLogScale(1, 20, random))},
                {"neutralShare", random.chance(0.3) ? random.between(0, 100) : 50}});
}

RuleSet trainingRules(Random &random)
{
    static const RuleSchema schema = Rules::schema();
    // A game on a larger map teaches little more, since a star sees only its neighbours.
    constexpr int mostStarsToTrainOn = 32;
    const double draw = random.fraction();
    if (draw < 0.15)
        return anyRules(random, mostStarsToTrainOn);
    const RuleSet rules = draw < 0.27 ? schema.preset("skirmish")->with(sparseSky(random))
                                      : nearPreset(schema, random);
    // Games seldom reach a preset's limit, and the network must know what happens there.
    return random.chance(0.15) ? rules.with({{"turnLimit", random.between(30, 120)}}) : rules;
}

RuleSet wideSkyRules()
{
    return Rules::schema()
        .preset("skirmish")
        ->with({{"turns", "simultaneous"},
                {"defence", 0.5},
                {"productionCycle", 1},
                {"productionMin", 1},
                {"productionMax", 5},
                {"startShips", 100},
                {"width", 40},
                {"height", 40},
                {"stars", 15}});
}

} // namespace tf::betelgeuse
