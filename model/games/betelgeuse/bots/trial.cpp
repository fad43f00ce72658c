#include "model/games/betelgeuse/bots/trial.h"

#include "model/games/betelgeuse/bots/styles.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"

#include <cmath>

namespace tf::betelgeuse {

Trial::Trial(const View &view, const Situation &situation, Planner &planner, const Budget &budget,
             Random &random)
    : m_planner(planner), m_budget(budget), m_state(sampledState(view, situation, random)),
      m_luck(random.next())
{
    constexpr double shareOfStrategists = 0.15;
    for (int seat = 0; seat < view.rules.players; ++seat) {
        if (seat != view.toMove && random.chance(shareOfStrategists))
            m_styles[seat] = randomStyle(random);
    }
}

const JointOrders &Trial::rivalOrders()
{
    if (!m_rivalOrders) {
        m_rivalOrders.emplace();
        for (const int seat : seatsMarked(m_state.isIn)) {
            if (seat != m_state.toMove)
                m_rivalOrders->at(seat) = planOf(seat, m_state).orders();
        }
    }
    return *m_rivalOrders;
}

float Trial::play(const Plan &plan, int turns)
{
    const int seat = m_state.toMove;
    const int start = m_state.sky.turn;
    State state = m_state;
    if (state.rules.isSimultaneous) {
        for (int other = 0; other < seat; ++other)
            launchAll(state.sky, rivalOrders()[other]);
    }
    playTurn(state, plan.orders());
    while (state.rules.isSimultaneous && state.sky.turn == start)
        playTurn(state, rivalOrders()[state.toMove]);

    // On a sparse map the seats think only once in a pace, and at the end.
    const int stride = int(std::lrint(m_planner.routes().pace()));
    const bool seesBothSides = state.rules.players == 2 && !state.rules.fog;
    const int end = start + turns;
    float total = 0;
    float weights = 0;
    while (state.isIn[seat] && !state.outcome() && !m_budget.isSpent()) {
        const int mover = state.toMove;
        const int turn = state.sky.turn;
        if (turn > end || (turn == end && mover > seat && !state.rules.isSimultaneous))
            return total / weights;
        if (turn > start + 1 && (end - turn) % stride != 0) {
            playTurn(state, {});
            continue;
        }
        const Plan next = planOf(mover, state);
        // Averaging the evaluations on the way evens out the network's errors.
        if (mover == seat || (seesBothSides && !m_styles[mover])) {
            const auto weight = float(1 + turn - start);
            total += (mover == seat ? weight : -weight) * next.evaluation.merit();
            weights += weight;
        }
        playTurn(state, next.orders());
    }
    const auto outcome = state.outcome();
    const float utility = outcome ? float(outcome->utility(seat)) : -1;
    return Evaluation{utility, utility / 2}.merit();
}

Plan Trial::planOf(int seat, const State &state)
{
    constexpr int effort = 3;
    Situation situation = Situation::of(View::of(state, Viewer::atSeat(seat)), seat);
    if (const auto &style = m_styles[seat]) {
        Plan plan;
        for (const Launch &launch : m_planner.ordersInStyle(situation.sky, seat, *style))
            plan.sorties.push_back({launch});
        return plan;
    }
    Random random = m_luck.branch(state.sky.turn).branch(seat);
    return m_planner.consider(std::move(situation)).plan(effort, random);
}

} // namespace tf::betelgeuse
