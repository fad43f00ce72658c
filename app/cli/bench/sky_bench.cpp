#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/arena.h"
#include "model/games/betelgeuse/rules/rules.h"
#include "model/games/betelgeuse/training/training_rules.h"
#include "model/games/catalog.h"
#include "model/statistics/sample.h"

#include <QMap>

namespace tf {
namespace {

constexpr Seed skySeed = 660'000;

ScoreEstimate scoreAgainstSkilled(const RuleSet &rules, Seed seed, int games, int jobs)
{
    Setup setup = Setup::withDefaultSeats(**builtInGames().find("betelgeuse"), rules, seed);
    setup.seats[0].player = {Level::Master};
    setup.seats[1].player = {Level::Skilled};
    ArenaPlan plan = ArenaPlan::match(setup, games, {.time = std::chrono::milliseconds(20)});
    plan.jobs = jobs;
    return runArena(plan, [] { return false; }, [](const ArenaResult &) {}).estimateOf(0);
}

QList<std::pair<QString, RuleSet>> wideSkies()
{
    const RuleSchema schema = betelgeuse::Rules::schema();
    return {
        {"40 × 40, with a harvest every turn", betelgeuse::wideSkyRules()},
        {"duel at 40 × 30", schema.preset("duel")->with({{"width", 40}, {"height", 30}})},
        {"skirmish at 32 × 24", schema.preset("skirmish")->with({{"width", 32}, {"height", 24}})}};
}

QStringList kindsOf(const betelgeuse::Rules &rules)
{
    const int room = rules.width * rules.height / rules.stars;
    QStringList kinds{"all", rules.isSimultaneous ? "simultaneous" : "in turn",
                      room >= 30 ? "sparse" : "crowded",
                      rules.stars >= 25 ? "25 stars or more" : "under 25 stars"};
    for (const auto &[kind, applies] :
         {std::pair{"fog", rules.fog},
          {"a giant", rules.hold > 0},
          {"defence under 0.45", rules.defence < 0.45},
          {"defence over 0.65", rules.defence > 0.65},
          {"stars that differ", rules.defenceSpread > 0 || rules.growth > 0}}) {
        if (applies)
            kinds << kind;
    }
    return kinds;
}

} // namespace

void benchSkies(const BenchOptions &options)
{
    const int games = options.gamesOr(4, 400);
    print(QString("Betelgeuse's master against skilled, in %1 games at 20 ms a turn").arg(games));
    for (const auto &[name, rules] : wideSkies())
        print(QString("  %1 %2").arg(name, -36).arg(
            scoreAgainstSkilled(rules, skySeed, games, options.jobs).scoreText()));

    const int sets = std::min(40, games / 2);
    print(QString("The same over %1 random sets of rules for two, on fair maps").arg(sets));
    Random random(skySeed);
    QMap<QString, Sample> scores;
    for (int set = 0; set < sets;) {
        const RuleSet rules = betelgeuse::anyRules(random, betelgeuse::mostStars);
        if (rules.integer("players") != 2)
            continue;
        const double score = scoreAgainstSkilled(rules.with({{"layout", "fair"}}), random.next(),
                                                 games / sets, options.jobs)
                                 .score;
        for (const QString &kind : kindsOf(betelgeuse::Rules::from(rules)))
            scores[kind].add(score);
        ++set;
    }
    for (const auto &[kind, sample] : scores.asKeyValueRange())
        print(QString("  %1 %2% over %3 sets")
                  .arg(kind, -36)
                  .arg(100 * sample.mean(), 0, 'f', 1)
                  .arg(sample.size()));
}

} // namespace tf
