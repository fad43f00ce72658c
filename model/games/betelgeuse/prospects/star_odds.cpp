#include "model/games/betelgeuse/prospects/star_odds.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/rules/odds.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace tf::betelgeuse {
namespace {

using Case = StarOdds::Case;

constexpr double negligibleChance = 1e-11;
/// Up to here the chance of a flawless victory, where each sum begins, does not underflow.
constexpr int mostShipsWorkedOut = 1500;
constexpr std::size_t mostAttackersShuffled = 4;

/// Adds up the chances of equal cases.
class CaseTally
{
public:
    void add(const Case &each)
    {
        if (each.chance < negligibleChance)
            return;
        const qint64 key = (qint64(each.ships) << 16) | (each.grown << 8) | ((each.owner + 1) << 1)
                           | int(each.hasFallen);
        const auto [place, isNew] = m_places.try_emplace(key, m_cases.size());
        if (isNew)
            m_cases.push_back(each);
        else
            m_cases[place->second].chance += each.chance;
    }

    std::vector<Case> take() { return std::move(m_cases); }

private:
    std::vector<Case> m_cases;
    std::unordered_map<qint64, std::size_t> m_places;
};

/// Each way for one side to win: its losses before the last enemy falls are negative binomial.
void addVictories(CaseTally &tally, Case victory, int enemies, double duelChance)
{
    victory.chance *= portable::pow(duelChance, enemies);
    for (int lost = 0; victory.ships > 0 && victory.chance > 0; ++lost, --victory.ships) {
        tally.add(victory);
        victory.chance *= (1 - duelChance) * (enemies + lost) / (lost + 1);
    }
}

/// Who wins is still exact, but the survivors are only the average.
void addRoughBattle(CaseTally &tally, const Case &before, const Fleet &fleet, double defence)
{
    const double capture = captureChance(fleet.ships, before.ships, defence);
    const Survivors left = averageFight(fleet.ships, before.ships, defence);
    tally.add({fleet.owner, std::max(1, left.attackers), true, before.chance * capture});
    tally.add({before.owner, std::max(1, left.defenders), before.hasFallen,
               before.chance * (1 - capture), before.grown});
}

} // namespace

StarOdds::StarOdds(const Star &star, const Rules &rules)
    : m_rules(rules), m_dealtProduction(star.dealtProduction()), m_defence(star.defence),
      m_cases{{.owner = star.owner, .ships = star.ships, .grown = star.grown}}
{}

int StarOdds::sendAllBut(int reserve)
{
    double chance = 0;
    double sent = 0;
    for (Case &each : m_cases) {
        if (each.hasFallen)
            continue;
        chance += each.chance;
        sent += each.chance * std::max(0, each.ships - reserve);
        each.ships = std::min(each.ships, reserve);
    }
    return chance < 0.5 ? 0 : int(std::lrint(sent / chance));
}

void StarOdds::produce()
{
    for (Case &each : m_cases) {
        Star star{{},        m_dealtProduction + each.grown, each.owner, each.ships, m_defence,
                  each.grown};
        star.produce(m_rules);
        each.ships = star.ships;
        each.grown = star.grown;
    }
}

void StarOdds::land(const std::vector<Fleet> &due)
{
    if (due.empty())
        return;
    if (!m_rules.isSimultaneous) {
        for (const Fleet &fleet : due)
            m_cases = afterLanding(m_cases, fleet);
        return;
    }
    // Who lands first depends on who holds the star.
    std::map<int, Cases> byOwner;
    for (const Case &each : m_cases)
        byOwner[each.owner].push_back(each);
    CaseTally tally;
    for (const auto &[owner, cases] : byOwner) {
        for (const Case &each : afterLandingTogether(cases, due))
            tally.add(each);
    }
    m_cases = tally.take();
}

double StarOdds::chanceOf(int owner) const
{
    double chance = 0;
    for (const Case &each : m_cases)
        chance += each.owner == owner ? each.chance : 0;
    return std::min(chance, 1.0);
}

Case StarOdds::typical() const
{
    Case likeliest{.chance = 0};
    for (int owner = neutral; owner < m_rules.players; ++owner) {
        if (const double chance = chanceOf(owner); chance > likeliest.chance)
            likeliest = {.owner = owner, .chance = chance};
    }
    double ships = 0;
    for (const Case &each : m_cases)
        ships += each.owner == likeliest.owner ? each.chance * each.ships : 0;
    likeliest.ships = int(std::lrint(ships / likeliest.chance));
    return likeliest;
}

StarOdds::Cases StarOdds::afterLanding(const Cases &cases, const Fleet &fleet)
{
    CaseTally tally;
    for (const Case &each : cases) {
        const Case capture{fleet.owner, fleet.ships, true, each.chance};
        if (each.owner == fleet.owner) {
            tally.add(
                {each.owner, each.ships + fleet.ships, each.hasFallen, each.chance, each.grown});
        } else if (each.ships == 0) {
            tally.add(capture);
        } else if (each.ships + fleet.ships <= mostShipsWorkedOut) {
            addVictories(tally, capture, each.ships, 1 - m_defence);
            addVictories(tally, each, fleet.ships, m_defence);
        } else {
            addRoughBattle(tally, each, fleet, m_defence);
            m_isExact = false;
        }
    }
    return tally.take();
}

/// The cases have one owner. The other seats attack as one fleet each, in every order alike.
StarOdds::Cases StarOdds::afterLandingTogether(Cases cases, const std::vector<Fleet> &due)
{
    std::map<int, int> shipsOf;
    for (const Fleet &fleet : due)
        shipsOf[fleet.owner] += fleet.ships;
    std::vector<int> attackers;
    for (const auto &[seat, ships] : shipsOf) {
        if (seat == cases.front().owner)
            cases = afterLanding(cases, {.owner = seat, .ships = ships});
        else
            attackers.push_back(seat);
    }
    // Of a great many orders, those in which each seat has each place once must do.
    const bool triesAll = attackers.size() <= mostAttackersShuffled;
    m_isExact &= triesAll;
    const auto nextOrder = [&] {
        if (triesAll)
            return std::ranges::next_permutation(attackers).found;
        std::ranges::rotate(attackers, attackers.begin() + 1);
        return !std::ranges::is_sorted(attackers);
    };
    Cases outcomes;
    int orders = 0;
    do {
        Cases after = cases;
        for (const int seat : attackers)
            after = afterLanding(after, {.owner = seat, .ships = shipsOf[seat]});
        outcomes.insert(outcomes.end(), after.begin(), after.end());
        ++orders;
    } while (nextOrder());
    for (Case &each : outcomes)
        each.chance /= orders;
    return outcomes;
}

} // namespace tf::betelgeuse
