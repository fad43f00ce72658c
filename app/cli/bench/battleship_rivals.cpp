#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/arena/parallel.h"
#include "model/games/battleship/bots/equilibrium.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/games/battleship/training/hardest_fleet.h"
#include "model/options/rule_schema.h"
#include "model/statistics/sample.h"

namespace tf {
namespace battleship {
namespace {

/// Measures `master` beside the coach's shooter, which neither mixes nor learns, on the same
/// fleets.
class RivalBench
{
public:
    RivalBench(const QString &preset, const BenchOptions &options)
        : m_preset(preset), m_rules(Rules::from(*Rules::schema().preset(preset))),
          m_jobs(options.jobs), m_scale(std::max(1, options.gamesOr(500, 4000) / 500)),
          m_fixed(m_rules, Belief()), m_master(m_rules, Level::Master)
    {}

    void benchStrangers()
    {
        m_fixedsWorst = worstFor(m_fixed);
        const Layout mastersWorst = worstFor(m_master);
        const auto [fixed, master] = observe(100 * m_scale, [&](Random random) {
            return std::array{shotsOf(m_fixed, m_fixedsWorst, random),
                              shotsOf(m_master, mastersWorst, random)};
        });
        printRow("the worst fleet that climbing finds", fixed, master);
        benchAfter("random fleets", 0, Prior());
    }

    /// After benchStrangers(), whose worst fleet it uses.
    void benchHabits()
    {
        Prior apart;
        apart.contact = {0, 0};
        const Prior coast(m_rules, [this](const Ship &ship) {
            return distancesToCoast(ship, m_rules).side == 0 ? 1 : 1e-4;
        });
        const Prior inland(m_rules, [this](const Ship &ship) {
            return distancesToCoast(ship, m_rules).side >= 2 ? 1 : 1e-4;
        });
        Prior packed;
        packed.contact = {30, 1};

        benchAfter("random fleets, after 30", 30, Prior());
        benchAfter("ships that never touch, after 20", 20, apart);
        benchAfter("ships along the coast", 0, coast);
        benchAfter("ships along the coast, after 5", 5, coast);
        benchRival(
            "the same fleet for the third time", 2, 1, [this](const Rival &rival, Random &random) {
                return rival.fleets.empty() ? shuffledFleet(m_rules, random) : rival.fleets.back();
            });
        benchBait("baits with the coast, then inland", coast, inland);
        benchBait("baits with ships apart, then packed", apart, packed);
        // Shuffled fleets lull it into playing much as the fixed odds do.
        benchRival("baits with two shuffles, then their worst", 0, 30,
                   [this](const Rival &rival, Random &random) {
                       Layout fleet = rival.fleets.size() % 3 == 2 ? m_fixedsWorst
                                                                   : shuffledFleet(m_rules, random);
                       mirrorRandomly(fleet, m_rules, random);
                       return fleet;
                   });
    }

    /// How long `master`'s own fleets last, beside shuffled ones.
    void benchHiding()
    {
        const auto skilled = [this](const Rival &) { return Shooter(m_rules, Level::Skilled); };
        benchHidingFrom("skilled", 0, skilled);
        benchHidingFrom("a shooter that knows its weights", 0, [this](const Rival &) {
            return Shooter(m_rules, Belief{HidingWeights::fittedFor(m_rules).prior(m_rules)});
        });
        benchHidingFrom("skilled with no memory, in games 6 to 15", 5, skilled);
        benchHidingFrom("level 9, which learns, in games 6 to 15", 5,
                        [&](const Rival &seen) { return Shooter(m_rules, Level(9), seen); });
    }

private:
    using Samples = std::array<Sample, 2>;

    /// Each call of `play` is one observation, as the games of a series depend on each other.
    template <class Play>
    Samples observe(int count, Play play) const
    {
        std::vector<std::array<double, 2>> results(count);
        forEachInParallel(count, m_jobs, [&](int index) {
            results[index] = play(Random(2026).branch(index));
            return true;
        });
        Samples samples;
        for (const auto &[first, second] : results) {
            samples[0].add(first);
            samples[1].add(second);
        }
        return samples;
    }

    double shotsOf(const Shooter &shooter, const Layout &fleet, Random &random) const
    {
        return double(huntDown(shooter, m_rules, fleet, Random(random.next())).size());
    }

    /// The best of a few climbs. It must be scored on other seeds than theirs.
    Layout worstFor(const Shooter &shooter) const
    {
        std::vector<std::pair<double, Layout>> climbs(4);
        forEachInParallel(int(climbs.size()), m_jobs, [&](int climb) {
            Random random = Random(2027).branch(climb);
            auto &[shots, fleet] = climbs[climb];
            fleet = hardestFleet(shooter, m_rules, 400 * m_scale, Random(random.next()));
            for (int game = 0; game < 25 * m_scale; ++game)
                shots += shotsOf(shooter, fleet, random);
            return true;
        });
        return std::ranges::max(climbs, {}, &std::pair<double, Layout>::first).second;
    }

    /// `master` sees so many of the rival's fleets, and then hunts so many more.
    template <class NextFleet>
    void benchRival(const QString &title, int seen, int hunted, NextFleet nextFleet) const
    {
        const auto [fixed, master] = observe(500 * m_scale / hunted, [&](Random random) {
            Rival rival;
            std::array<double, 2> means{};
            for (int game = 0; game < seen + hunted; ++game) {
                const Layout fleet = nextFleet(rival, random);
                if (game >= seen) {
                    means[0] += shotsOf(m_fixed, fleet, random) / hunted;
                    means[1] +=
                        shotsOf(Shooter(m_rules, Level::Master, rival), fleet, random) / hunted;
                }
                rival.fleets.push_back(fleet);
            }
            return means;
        });
        printRow(title, fixed, master);
    }

    void benchAfter(const QString &title, int seen, const Prior &hiding) const
    {
        benchRival(title, seen, 1,
                   [&](const Rival &, Random &random) { return hiding.draw(m_rules, random); });
    }

    /// Over 30 games, it reverses its habit after every three.
    void benchBait(const QString &title, const Prior &bait, const Prior &reverse) const
    {
        benchRival(title, 0, 30, [&](const Rival &rival, Random &random) {
            return (rival.fleets.size() / 3 % 2 == 0 ? bait : reverse).draw(m_rules, random);
        });
    }

    template <class ShooterAfter>
    void benchHidingFrom(const QString &title, int unscored, ShooterAfter shooterAfter) const
    {
        const int scored = unscored == 0 ? 1 : 10;
        const auto meanShots = [&](Level hider, Random random) {
            Rival both; // The hider's fleets, and the shooter's hunts.
            double shots = 0;
            for (int game = 0; game < unscored + scored; ++game) {
                const Layout fleet =
                    placeFleet(m_rules, {.level = hider, .seed = random.next()}, both).action;
                both.hunts.push_back(
                    huntDown(shooterAfter(both), m_rules, fleet, Random(random.next())));
                both.fleets.push_back(fleet);
                shots += game < unscored ? 0 : double(both.hunts.back().size());
            }
            return shots / scored;
        };
        const auto [shuffled, hidden] = observe(200 * m_scale / scored, [&](Random random) {
            return std::array{meanShots(Level::Novice, random), meanShots(Level::Master, random)};
        });
        printRow(title, shuffled, hidden);
    }

    void printRow(const QString &title, const Sample &baseline, const Sample &master) const
    {
        const auto text = [](const Sample &shots) {
            return QString("%1 ± %2")
                .arg(shots.mean(), 7, 'f', 2)
                .arg(shots.standardError(), 0, 'f', 2);
        };
        print(QString("  %1 %2 %3 %4")
                  .arg(m_preset, -8)
                  .arg(title, -44)
                  .arg(text(baseline), text(master)));
    }

    QString m_preset;
    Rules m_rules;
    int m_jobs;
    int m_scale; ///< A figure is from so many times 500 games.
    Shooter m_fixed;
    Shooter m_master;
    Layout m_fixedsWorst;
};

} // namespace
} // namespace battleship

void benchBattleshipRivals(const BenchOptions &options)
{
    using namespace battleship;
    const auto printHeading = [](const char *title, const char *baseline) {
        print(QString("%1 %2 %3").arg(title, -55).arg(baseline, 14).arg("master", 14));
    };
    printHeading("Battleship: shots against rivals that are not random", "fixed odds");
    for (const char *preset : {"original", "russian"})
        RivalBench(preset, options).benchStrangers();
    RivalBench classic("classic", options);
    classic.benchStrangers();
    classic.benchHabits();
    printHeading("Battleship: shots that master's own fleets take, from", "shuffled");
    classic.benchHiding();
}

} // namespace tf
