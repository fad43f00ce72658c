#include "model/games/betelgeuse/bots/simulation.h"

#include "model/core/sample.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/rules/resolution.h"

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// How one plan has done against the default, with the same luck.
struct Challenger
{
    std::size_t plan = 0;
    Sample gain;

    double assuredGain() const
    {
        // Every turn holds such a trial, so a plan that merely got lucky must seldom pass.
        return gain.mean() - 1.6 * gain.standardError();
    }
    bool isHopeless() const { return gain.size() >= 10 && gain.mean() + gain.standardError() <= 0; }
};

} // namespace

Simulation::Simulation(const View &view, const Sky &sky, Strategist &strategist, Budget &budget)
    : m_rules(view.rules), m_start(sky), m_seat(view.toMove), m_strategist(strategist),
      m_budget(budget)
{
    for (int seat = 0; seat < m_rules.players; ++seat) {
        m_reputations[seat] = reputationOf(view, seat);
        if (seat != m_seat && m_reputations[seat][Temperament::Idle] == 1)
            strategist.ignore(seat);
    }
}

Simulation::Choice Simulation::best(const std::vector<Orders> &plans, Random &random)
{
    constexpr int mostRounds = 300;
    std::vector<Challenger> challengers;
    for (std::size_t plan = 1; plan < plans.size(); ++plan)
        challengers.push_back({plan});
    Sample usual;
    while (!challengers.empty() && usual.size() < mostRounds) {
        const Seed luck = random.next();
        const auto baseline = playOut(plans.front(), luck);
        if (!baseline)
            break;
        usual.add(*baseline);
        for (Challenger &challenger : challengers) {
            if (const auto result = playOut(plans[challenger.plan], luck))
                challenger.gain.add(*result - *baseline);
        }
        std::erase_if(challengers,
                      [](const Challenger &challenger) { return challenger.isHopeless(); });
    }

    std::erase_if(challengers, [](const Challenger &challenger) {
        return challenger.gain.size() < 3 || challenger.assuredGain() <= 0;
    });
    const double value = usual.size() > 0 ? usual.mean() : prospects(m_start, m_rules, m_seat);
    if (challengers.empty())
        return {plans.front(), value};
    const Challenger winner = std::ranges::max(challengers, {}, &Challenger::assuredGain);
    return {plans[winner.plan], std::clamp(value + winner.gain.mean(), -1.0, 1.0),
            winner.assuredGain()};
}

double Simulation::prospects(const Sky &sky, const Rules &rules, int seat)
{
    constexpr double steepness = 4;
    const auto standings = sky.standings();
    // At the limit, production is all that counts.
    const bool isOver = sky.turn > rules.turnLimit;
    if (rules.hold > 0 && std::ranges::max(sky.points) >= rules.hold)
        return sky.points[seat] >= rules.hold ? 1 : -1;
    const auto strength = [&](const Standing &standing) {
        return isOver
                   ? standing.points * 1e5 + standing.production + standing.ships * 1e-6
                   : strengthOf(standing) * (1 + double(standing.points) / std::max(1, rules.hold));
    };
    double rival = 0;
    for (int other = 0; other < rules.players; ++other)
        rival = std::max(rival, other == seat ? 0 : strength(standings[other]));
    const double own = strength(standings[seat]);
    const double lead = own == rival ? 0 : (own - rival) / (own + rival);
    return isOver && lead != 0 ? std::copysign(0.9, lead) + lead / 10 : std::tanh(steepness * lead);
}

std::optional<double> Simulation::playOut(const Orders &plan, Seed luck)
{
    constexpr int cycles = 7;
    const int lastTurn = std::min(
        m_rules.turnLimit, m_start.turn + std::clamp(cycles * m_rules.productionCycle, 20, 50));
    m_sky = m_start;
    launchAll(m_sky, plan);
    Random rivalsLuck(luck);
    for (int seat = 0; seat < m_rules.players; ++seat)
        m_temperaments[seat] =
            seat == m_seat ? Temperament::Sharp : m_reputations[seat].draw(rivalsLuck);
    for (int seat = 0; seat < m_seat && m_rules.isSimultaneous; ++seat)
        giveOrders(m_sky, seat, rivalsLuck);
    const auto isWon = [&] {
        return m_rules.hold > 0 && std::ranges::max(m_sky.points) >= m_rules.hold;
    };
    for (int firstSeat = m_seat + 1; m_sky.turn <= lastTurn && !isWon(); firstSeat = 0) {
        for (int seat = firstSeat; seat < m_rules.players; ++seat) {
            if (!m_budget.spend(nodesPerPlan(m_rules)))
                return std::nullopt;
            giveOrders(m_sky, seat, rivalsLuck);
        }
        finishTurnQuickly(m_sky, m_rules, Random(luck));
    }
    return prospects(m_sky, m_rules, m_seat);
}

void Simulation::giveOrders(Sky &sky, int seat, const Random &luck)
{
    constexpr Style steady{.neutralMargin = 0.5,
                           .enemyMargin = 0.8,
                           .lastStarMargin = 0.3,
                           .marginCutWhenBehind = 0.3,
                           .marginAddedWhenAhead = 0.3,
                           .keptReserveShare = 1,
                           .raidShare = 0.1};
    const Temperament temperament = m_temperaments[seat];
    if (temperament == Temperament::Impulsive)
        launchAll(sky, noviceOrders(sky, m_rules, seat, luck.branch(sky.turn)));
    else if (temperament != Temperament::Idle)
        launchAll(sky, m_strategist.plan(sky, seat,
                                         temperament == Temperament::Steady ? steady : Style()));
}

void finishTurnQuickly(Sky &sky, const Rules &rules, const Random &luck)
{
    resolveTurn(sky, rules, [&](const Fleet &fleet, int defenders) {
        // Luck goes by place and side, so that it falls alike on the plans being compared.
        Random duels = luck.branch(fleet.to * mostPlayers + fleet.owner)
                           .branch(sky.turn / rules.productionCycle);
        return fightQuickly(fleet.ships, defenders, rules.defence, duels);
    });
}

} // namespace tf::betelgeuse
