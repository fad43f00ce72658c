#include "model/games/betelgeuse/campaign/solver.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/bots/bots.h"
#include "model/games/betelgeuse/bots/forecast.h"
#include "model/games/betelgeuse/bots/styles.h"
#include "model/games/betelgeuse/rules/notation.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"

#include <algorithm>
#include <cmath>

namespace tf::betelgeuse {

namespace {

/// An order that still makes sense when the turns before it change.
struct Dispatch
{
    int turn = 0;
    int from = 0;
    int to = 0;
    int eighths = 0; ///< Of the garrison. With 0, as many ships as the target needs.
};

/// A way to play a whole mission: orders, and turns in which the strategist uses what they leave.
struct Itinerary
{
    std::vector<Dispatch> dispatches;
    std::vector<bool> isDelegated; ///< By turn.
    Style style;
};

struct Playthrough
{
    double merit = 0;
    std::vector<Action> actions;
    std::vector<Dispatch> options; ///< Each star and turn at which there were ships to send.
};

bool isFluke(const Battle &battle, int seat, const Sky &sky)
{
    const double losses = expectedLosses(battle.defenders, sky.stars[battle.star].defence);
    return battle.isCapture() ? battle.attacker == seat && battle.attackers < 1.1 * losses
                              : battle.defender == seat && battle.attackers > losses + 1;
}

/// Simulated annealing over itineraries.
class MissionSolver
{
public:
    MissionSolver(const Mission &mission, const Goal &goal, const State &start, Seed seed)
        : m_mission(mission), m_goal(goal), m_start(start), m_random(seed),
          m_strategist(start.rules, start.sky)
    {}

    Playthrough search(int attempts)
    {
        constexpr double hottest = 0.12;
        const int openings = attempts / 20;
        Itinerary current = opening();
        Playthrough latest = play(current);
        Playthrough best = latest;
        for (int attempt = 1; attempt < attempts; ++attempt) {
            Itinerary next = attempt < openings ? opening() : varied(current, latest.options);
            Playthrough tried = play(next);
            const double left = 1 - double(attempt) / attempts;
            const double heat = attempt < openings ? 0 : hottest * left * left;
            if (tried.merit < latest.merit + heat * portable::log(1 - m_random.fraction()))
                continue;
            current = std::move(next);
            latest = std::move(tried);
            if (latest.merit > best.merit)
                best = latest;
        }
        return best;
    }

private:
    Itinerary opening()
    {
        Itinerary plan{.style = randomStyle(m_random)};
        const double share = m_random.fraction() * 2;
        for (int turn = 0; turn <= m_start.rules.turnLimit; ++turn)
            plan.isDelegated.push_back(m_random.chance(share));
        return plan;
    }

    int anyTarget()
    {
        const QList<int> prized = m_goal.terms.own + m_goal.keep + m_goal.gold.own;
        return !prized.isEmpty() && m_random.chance(0.3) ? m_random.pick(prized)
                                                         : m_random.below(m_start.rules.stars);
    }

    int anyShare() { return m_random.pick(std::array{0, 0, 0, 8, 8, 8, 2, 3, 4, 5, 6}); }

    /// Has some stars send all they have, so that it lands in one turn.
    void addJointAttack(Itinerary &plan, const std::vector<Dispatch> &options)
    {
        const int to = anyTarget();
        const auto arrivalOf = [&](const Dispatch &option) {
            return option.turn + m_start.sky.travelTime(option.from, to);
        };
        const int arrival = arrivalOf(m_random.pick(options));
        for (const Dispatch &option : options) {
            if (arrivalOf(option) == arrival && m_random.chance(0.8))
                plan.dispatches.push_back({option.turn, option.from, to, 8});
        }
    }

    Itinerary varied(Itinerary plan, const std::vector<Dispatch> &options)
    {
        do {
            const int kind = m_random.below(plan.dispatches.empty() ? 6 : 12);
            if (kind < 3 && !options.empty()) {
                const Dispatch option = m_random.pick(options);
                plan.dispatches.insert(plan.dispatches.begin(),
                                       {option.turn, option.from, anyTarget(), anyShare()});
            } else if (kind == 3 && !options.empty()) {
                addJointAttack(plan, options);
            } else if (kind == 4) {
                plan.isDelegated[m_random.below(int(plan.isDelegated.size()))].flip();
            } else if (kind == 5) {
                plan.style = randomStyle(m_random);
            } else if (kind > 5) {
                varyADispatch(plan.dispatches, kind - 6);
            }
        } while (m_random.chance(0.4));
        return plan;
    }

    void varyADispatch(std::vector<Dispatch> &dispatches, int kind)
    {
        const auto dispatch = dispatches.begin() + m_random.below(int(dispatches.size()));
        if (kind == 0)
            dispatch->turn += m_random.chance(0.6) ? -1 : 1;
        else if (kind == 1)
            dispatch->to = anyTarget();
        else if (kind == 2)
            dispatch->eighths = anyShare();
        else
            dispatches.erase(dispatch);
    }

    int shipsFor(const Dispatch &dispatch, const State &state)
    {
        const int garrison = state.sky.stars[dispatch.from].ships;
        if (dispatch.eighths > 0)
            return garrison * dispatch.eighths / 8;
        const int trip = state.sky.travelTime(dispatch.from, dispatch.to);
        m_forecast.compute(state.sky, state.rules, trip);
        const double defence = state.sky.stars[dispatch.to].defence;
        const double losses = expectedLosses(m_forecast.at(dispatch.to, trip).ships, defence);
        return std::min(garrison, int(2 + losses + std::sqrt(losses / (1 - defence))));
    }

    void giveOrders(const Itinerary &plan, State &state, Playthrough &run)
    {
        const auto mayLaunch = [&](int star) {
            return state.sky.stars[star].owner == m_goal.seat && state.sky.stars[star].ships > 0;
        };
        const auto launch = [&](const Launch &order) {
            if (order.ships < 1 || state.ordersGiven >= mostOrders)
                return;
            run.actions.emplace_back(order);
            TurnResolver(state).apply(order);
        };
        for (int star = 0; star < state.rules.stars; ++star) {
            if (mayLaunch(star))
                run.options.push_back({state.sky.turn, star});
        }
        for (const Dispatch &dispatch : plan.dispatches) {
            if (dispatch.turn == state.sky.turn && dispatch.from != dispatch.to
                && mayLaunch(dispatch.from))
                launch({dispatch.from, dispatch.to, shipsFor(dispatch, state)});
        }
        if (!plan.isDelegated[state.sky.turn])
            return;
        for (const Launch &order : m_strategist.plan(state.sky, m_goal.seat, plan.style))
            launch(order);
    }

    Playthrough play(const Itinerary &plan)
    {
        Playthrough run;
        State state = m_start;
        int flukes = 0;
        for (;;) {
            const int turn = state.sky.turn;
            Action action = End{};
            if (state.toMove == m_goal.seat)
                giveOrders(plan, state, run);
            else
                action = decide(View::of(state, Viewer::atSeat(state.toMove)),
                                {.level = m_mission.levelOf(state.toMove),
                                 .nodes = m_mission.nodes,
                                 .seed = m_mission.seed})
                             .action;
            run.actions.push_back(action);
            TurnResolver(state).apply(action);
            if (state.sky.turn == turn)
                continue;
            flukes += int(std::ranges::count_if(state.battles, [&](const Battle &battle) {
                return battle.turn == turn && isFluke(battle, m_goal.seat, state.sky);
            }));
            const View view = View::of(state, Viewer::spectator());
            if (const auto end = m_goal.stateIn(view, state.outcome());
                end != Verdict::State::Open) {
                run.merit = meritOf(view, end) - 1.5 * flukes
                            - 0.002 * double(plan.dispatches.size())
                            - 0.004 * fleetsSent(view, m_goal.seat);
                return run;
            }
        }
    }

    /// It rises on the way to each of the terms, and goes on rising beyond them.
    double progressOn(const Terms &terms, const View &view) const
    {
        const int seat = m_goal.seat;
        const Standing has = standingIn(view, seat);
        const auto share = [](int figure, int wanted) {
            return wanted > 0 ? std::min(1.3, double(figure) / wanted) : 0;
        };
        const auto weakness = [](double ships) { return 25 / (50 + ships); };
        double progress = share(has.stars, terms.stars) + share(has.production, terms.production)
                          + share(has.ships, terms.ships) + share(has.points, terms.points);
        for (const int star : terms.own)
            progress += view.stars[star].owner == seat ? 0.8 : weakness(*view.stars[star].ships);
        for (const int rival : terms.defeat) {
            const Standing left = standingIn(view, rival);
            progress += 2 * weakness(left.ships + 3 * left.production);
        }
        if (terms.fleets > 0)
            progress -= 0.03 * fleetsSent(view, seat);
        if (terms.concede)
            progress -= 0.05 * rivalPoints(view, seat);
        return progress;
    }

    double meritOf(const View &view, Verdict::State end) const
    {
        const double ships = standingIn(view, m_goal.seat).ships;
        const double strength = ships / double(1 + view.shipsInSight());
        const double elapsed = double(view.turn - 1) / view.rules.turnLimit;
        if (end == Verdict::State::Failed)
            return 2 * progressOn(m_goal.terms, view) + 2 * strength + 3 * elapsed;
        constexpr double solved = 1000;
        const double haste = m_goal.silver.by + m_goal.gold.by > 0 ? -0.15 * view.turn : 0;
        return solved + m_goal.medalIn(view, end) + 3 * progressOn(m_goal.gold, view)
               + progressOn(m_goal.silver, view) + haste + 0.3 * strength;
    }

    const Mission &m_mission;
    const Goal &m_goal;
    const State &m_start;
    Random m_random;
    Strategist m_strategist;
    Forecast m_forecast;
};

} // namespace

QStringList solveMission(const Mission &mission, const Goal &goal, const State &start, Seed seed,
                         int attempts)
{
    QStringList actions;
    for (const Action &action : MissionSolver(mission, goal, start, seed).search(attempts).actions)
        actions << actionText(action);
    return actions;
}

} // namespace tf::betelgeuse
