#include "model/games/battleship/training/hardest_fleet.h"

#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"
#include "model/statistics/sample.h"

#include <algorithm>

namespace tf::battleship {
namespace {

class Climber
{
public:
    Climber(const Shooter &shooter, const Rules &rules, int games, Random random)
        : m_shooter(shooter), m_rules(rules), m_gamesLeft(games), m_random(random)
    {}

    Layout climb()
    {
        Trial best{shuffledFleet(m_rules, m_random)};
        while (m_gamesLeft > 0) {
            Trial challenger{stepFrom(best.fleet)};
            if (beats(challenger, best))
                best = std::move(challenger);
        }
        return best.fleet;
    }

private:
    struct Trial
    {
        Layout fleet;
        Sample shots;
    };

    /// Moves one ship: anywhere, or by a cell.
    Layout stepFrom(const Layout &fleet)
    {
        constexpr int mostTries = 1000;
        for (int tried = 0; tried < mostTries; ++tried) {
            Layout next = fleet;
            Ship &ship = next[m_random.below(int(next.size()))];
            if (m_random.chance(0.75))
                ship = randomShip(ship.length, m_rules, m_random);
            else
                ship.at += Cell(m_random.between(-1, 1), m_random.between(-1, 1));
            if (next != fleet && checkLayout(next, m_rules))
                return next;
        }
        return shuffledFleet(m_rules, m_random);
    }

    /// The challenger plays on for as long as it is not clearly behind.
    bool beats(Trial &challenger, Trial &best)
    {
        constexpr int batch = 8;
        constexpr int enough = 160;
        while (challenger.shots.size() < enough) {
            for (int game = 0; game < batch; ++game)
                play(challenger);
            do
                play(best);
            while (best.shots.size() < challenger.shots.size());
            if (challenger.shots.mean() + challenger.shots.standardError() / 2 < best.shots.mean())
                return false;
        }
        return challenger.shots.mean() > best.shots.mean();
    }

    void play(Trial &trial)
    {
        trial.shots.add(
            double(huntDown(m_shooter, m_rules, trial.fleet, Random(m_random.next())).size()));
        --m_gamesLeft;
    }

    const Shooter &m_shooter;
    const Rules &m_rules;
    int m_gamesLeft;
    Random m_random;
};

} // namespace

QList<Shot> huntDown(const Shooter &shooter, const Rules &rules, const Layout &fleet, Random seeds)
{
    Sea sea{fleet};
    while (sea.shipsAfloat() > 0)
        sea.receive(shooter.aim(sea.shots, {.nodes = trialNodes, .seed = seeds.next()}).action,
                    rules);
    return sea.shots;
}

Layout hardestFleet(const Shooter &shooter, const Rules &rules, int games, Random random)
{
    return Climber(shooter, rules, games, random).climb();
}

} // namespace tf::battleship
