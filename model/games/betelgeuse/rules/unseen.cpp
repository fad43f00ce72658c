#include "model/games/betelgeuse/rules/unseen.h"

#include <numeric>

namespace tf::betelgeuse {

namespace {

constexpr double chanceOfLaunch = 0.35;

class SkyDealer
{
public:
    SkyDealer(const View &view, Random random)
        : m_view(view), m_rules(view.rules), m_random(random),
          m_sky{.turn = view.turn, .fleets = view.fleets, .points = view.points}
    {}

    Sky deal()
    {
        for (const SeenStar &seen : m_view.stars)
            m_sky.stars.push_back(seen.isInSight() ? seen.known() : hiddenStar(m_sky.starCount()));
        for (int seat = 0; seat < m_rules.players; ++seat) {
            m_sky.traffic[seat] = m_view.traffic[seat].value_or(Traffic());
            if (m_view.isIn[seat] && !m_view.seesStarsOf(seat))
                dealShips(seat);
            if (seat < m_view.toMove && !m_view.viewer.knowsSecretsOf(seat))
                dealOrders(seat);
        }
        std::ranges::stable_sort(m_sky.fleets, {}, [](const Fleet &fleet) {
            return std::pair(fleet.launch, fleet.owner);
        });
        return std::move(m_sky);
    }

private:
    bool wasJustSeen(const SeenStar &seen) const
    {
        return seen.sighting && seen.sighting->turn == m_view.turn - 1
               && seen.sighting->owner == seen.owner;
    }

    /// The last turn in which the star is known to have changed hands, or after which it has.
    int lastKnownFall(int index) const
    {
        const SeenStar &seen = m_view.stars[index];
        int turn = seen.sighting && seen.sighting->owner != seen.owner ? seen.sighting->turn : 0;
        for (const Battle &battle : m_view.battles) {
            if (battle.star == index && battle.isCapture())
                turn = std::max(turn, battle.turn);
        }
        return turn;
    }

    Star hiddenStar(int index)
    {
        const SeenStar &seen = m_view.stars[index];
        const Sighting last = seen.sighting.value_or(Sighting());
        Star star{seen.place,
                  last.production.value_or(
                      m_random.between(m_rules.productionMin, m_rules.productionMax)),
                  seen.owner, 0, seen.defence};
        if (seen.owner == neutral || wasJustSeen(seen))
            star.ships =
                last.ships
                + star.yieldOver(m_rules.harvests(last.turn + 1, m_view.turn - 1), m_rules);
        if (seen.owner != neutral && m_rules.growth > 0) {
            const int harvests = m_rules.harvests(lastKnownFall(index) + 1, m_view.turn - 1);
            star.grown = std::min(m_rules.growth, m_random.between(0, std::max(0, harvests)));
            star.production += star.grown;
        }
        return star;
    }

    /// What it began with, and up to a few harvests.
    int likelyShips(int seat)
    {
        constexpr int mostHarvestsKept = 3;
        const int harvests = m_rules.harvests(1, m_view.turn - 1);
        const int kept = m_sky.standings()[seat].production * std::min(harvests, mostHarvestsKept);
        return harvests == 0 ? m_rules.startShips
                             : m_random.between(kept / 4, kept + m_rules.startShips);
    }

    /// Shares them out among its stars, and the fleets that may have left those in earlier turns.
    void dealShips(int seat)
    {
        std::vector<int> stars = starsOf(seat);
        if (stars.empty())
            dealLastFleet(seat);
        std::erase_if(stars, [this](int star) { return wasJustSeen(m_view.stars[star]); });
        m_random.shuffle(stars);

        int left = std::max(0, likelyShips(seat) - m_sky.standings()[seat].ships);
        for (int sharers = int(stars.size()); const int star : stars) {
            const int share = sharers == 1 ? left : m_random.between(0, 2 * left / sharers);
            --sharers;
            left -= share;
            m_sky.stars[star].ships = share;
            const int goal = goalNear(star);
            const int longestFlown = std::min(m_sky.travelTime(star, goal), m_view.turn - 1);
            if (share > 0 && longestFlown > 0 && m_random.chance(chanceOfLaunch))
                launch(star, goal, m_random.between(1, longestFlown));
        }
    }

    /// A seat with no star is still in only for a fleet's sake.
    void dealLastFleet(int seat)
    {
        const int from = m_random.below(m_rules.stars);
        const int to = std::ranges::max(othersThan(from), {},
                                        [&](int star) { return m_sky.travelTime(from, star); });
        if (const int trip = m_sky.travelTime(from, to); trip > 0)
            m_sky.fleets.push_back({seat, from, to, m_random.between(1, m_rules.productionMax),
                                    m_view.turn - 1, m_view.turn - 1 + trip});
    }

    void dealOrders(int seat)
    {
        for (const int star : starsOf(seat)) {
            if (m_sky.stars[star].ships > 0 && m_random.chance(chanceOfLaunch))
                launch(star, goalNear(star), 0);
        }
    }

    void launch(int from, int to, int turnsAgo)
    {
        m_sky.launch(from, to, m_random.between(1, m_sky.stars[from].ships));
        m_sky.fleets.back().launch -= turnsAgo;
        m_sky.fleets.back().arrival -= turnsAgo;
    }

    /// The nearest of a few stars.
    int goalNear(int from)
    {
        std::array<int, 4> stars{};
        std::ranges::generate(
            stars, [&] { return (from + m_random.between(1, m_rules.stars - 1)) % m_rules.stars; });
        return std::ranges::min(stars, {}, [&](int star) { return m_sky.travelTime(from, star); });
    }

    std::vector<int> othersThan(int star) const
    {
        std::vector<int> stars(m_rules.stars);
        std::iota(stars.begin(), stars.end(), 0);
        std::erase(stars, star);
        return stars;
    }

    std::vector<int> starsOf(int seat) const
    {
        std::vector<int> stars = othersThan(noStar);
        std::erase_if(stars, [&](int star) { return m_sky.stars[star].owner != seat; });
        return stars;
    }

    const View &m_view;
    const Rules &m_rules;
    Random m_random;
    Sky m_sky;
};

} // namespace

Sky skyBehind(const View &view, Random random)
{
    return SkyDealer(view, random).deal();
}

} // namespace tf::betelgeuse
