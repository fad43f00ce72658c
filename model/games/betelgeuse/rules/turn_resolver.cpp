#include "model/games/betelgeuse/rules/turn_resolver.h"

#include "model/base/overloaded.h"
#include "model/games/betelgeuse/rules/resolution.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

constexpr int mostActions = 1'000'000;
constexpr int turnsOfBattlesKept = 10;

} // namespace

std::vector<Event> TurnResolver::apply(const Action &action)
{
    ++m_state.actions;
    ++m_state.ordersGiven;
    std::visit([this](const auto &order) { carryOut(order); }, action);
    return std::move(m_events);
}

std::vector<Event> TurnResolver::resign(int seat)
{
    ++m_state.actions;
    m_state.isIn[seat] = false;
    // Otherwise the garrisons that it leaves would give its secret orders away.
    if (m_state.rules.isSimultaneous)
        m_sky.withdrawOrdersOf(seat);
    std::erase_if(m_sky.fleets, [seat](const Fleet &fleet) { return fleet.owner == seat; });
    for (int star = 0; star < m_sky.starCount(); ++star) {
        if (m_sky.stars[star].owner == seat) {
            m_sky.stars[star].owner = neutral;
            m_state.rallies[star] = {};
        }
    }
    if (seat == m_state.toMove && std::ranges::count(m_state.isIn, true) > 1)
        passToNextSeat();
    return std::move(m_events);
}

void TurnResolver::carryOut(const Launch &launch)
{
    tellOrder(
        FleetNews{FleetNews::Type::Launched, m_sky.launch(launch.from, launch.to, launch.ships)});
}

void TurnResolver::carryOut(const Rally &rally)
{
    m_state.rallies[rally.from] = {rally.to, rally.keep};
    tellOrder(RallyNews{m_state.toMove, rally});
}

void TurnResolver::carryOut(const Cancel &cancel)
{
    const int index = freshLaunches(m_sky.fleets, m_sky.turn, m_state.toMove)[cancel.launch];
    tellOrder(FleetNews{FleetNews::Type::Withdrawn, m_sky.fleets[index]});
    m_sky.withdraw(index);
}

void TurnResolver::carryOut(End)
{
    for (const Launch &launch : standingLaunches(m_sky, m_state.rallies, m_state.toMove))
        tellOrder(FleetNews{FleetNews::Type::Rallied,
                            m_sky.launch(launch.from, launch.to, launch.ships)});
    passToNextSeat();
}

void TurnResolver::passToNextSeat()
{
    const auto &isIn = m_state.isIn;
    m_state.ordersGiven = 0;
    const auto *next = std::find(isIn.begin() + m_state.toMove + 1, isIn.end(), true);
    if (next == isIn.end()) {
        finishTurn();
        next = std::ranges::find(isIn, true);
    }
    m_state.toMove = next == isIn.end() ? 0 : int(next - isIn.begin());
}

void TurnResolver::finishTurn()
{
    const int turn = m_sky.turn;
    std::erase_if(m_state.battles, [turn](const Battle &battle) {
        return battle.turn <= turn - turnsOfBattlesKept;
    });
    if (m_state.rules.isSimultaneous && !m_state.rules.fog)
        revealOrders();
    const std::vector<Star> before = m_sky.stars;
    std::vector<int> battlesAt(m_sky.stars.size());
    const auto fightByDice = [&](const Fleet &fleet, int defenders) {
        Random duels = m_state.dice.roll("battle", turn, fleet.to, battlesAt[fleet.to]++);
        return fight(fleet.ships, defenders, m_sky.stars[fleet.to].defence, duels);
    };
    const auto orderByDice = [&](std::span<Fleet> attacks) {
        m_state.dice.roll("attacks", turn, attacks.front().to).shuffle(attacks);
    };
    resolveTurn(m_sky, m_state.rules, fightByDice,
                Overloaded{[this](const Battle &battle) { record(battle); },
                           [this](const auto &news) { tell(news); }},
                orderByDice);
    if (m_state.rules.fog)
        announceConquests(before, turn);
    dropBeatenSeats();
    m_state.hasReachedLimit = turn >= m_state.rules.turnLimit || m_state.actions > mostActions;
}

void TurnResolver::revealOrders()
{
    for (const Fleet &fleet : m_sky.fleets) {
        if (fleet.launch == m_sky.turn)
            tellOrder(FleetNews{FleetNews::Type::Revealed, fleet});
    }
}

void TurnResolver::record(const Battle &battle)
{
    if (battle.isCapture())
        m_state.rallies[battle.star] = {};
    noteSighting(battle.attacker, battle.star, battle.isCapture());
    noteSighting(battle.defender, battle.star, true);
    m_state.battles.push_back(battle);
    tell(battle);
}

void TurnResolver::noteSighting(int seat, int star, bool knowsProduction)
{
    if (!m_state.rules.fog || seat == neutral)
        return;
    const Star &seen = m_sky.stars[star];
    auto &sighting = m_state.sightings[seat * m_sky.starCount() + star];
    Sighting latest{m_sky.turn, seen.owner, seen.ships, std::nullopt};
    if (knowsProduction)
        latest.production = seen.dealtProduction();
    else if (sighting)
        latest.production = sighting->production;
    sighting = latest;
}

/// Compares owners rather than listing captures: a star taken and retaken in one turn shows
/// nothing.
void TurnResolver::announceConquests(const std::vector<Star> &before, int turn)
{
    for (int star = 0; star < m_sky.starCount(); ++star) {
        Conquest conquest{star, m_sky.stars[star].owner};
        if (conquest.owner == before[star].owner)
            continue;
        for (int seat = 0; seat < m_state.rules.players; ++seat) {
            const auto &sighting = m_state.sightings[seat * m_sky.starCount() + star];
            conquest.fought[seat] =
                sighting && sighting->turn == turn && sighting->owner == conquest.owner;
        }
        tell(conquest);
    }
}

void TurnResolver::dropBeatenSeats()
{
    m_state.wasIn = m_state.isIn;
    const auto standings = m_sky.standings();
    for (int seat = 0; seat < m_state.rules.players; ++seat) {
        if (m_state.isIn[seat] && !standings[seat].isIn()) {
            m_state.isIn[seat] = false;
            tell(Eliminated{seat});
        }
    }
}

void TurnResolver::tellOrder(decltype(Event::news) news)
{
    m_events.push_back({news, m_state.rules.fog, m_state.rules.isSimultaneous});
}

void playTurn(State &state, const Orders &orders)
{
    launchAll(state.sky, orders);
    TurnResolver(state).apply(End{});
}

} // namespace tf::betelgeuse
