#include "model/games/betelgeuse/bots/search.h"

#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/rules/turn_resolver.h"
#include "model/statistics/sample.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tf::betelgeuse {
namespace {

constexpr double networkError = 0.07; ///< In the difference between two plans' merits.
constexpr int changesPerTurn = 6;     ///< For a seat that plans within a trial.

/// A plan, and how it has done in trials.
struct Candidate
{
    Plan plan;
    Sample residuals; ///< Each trial's result less the network's merit, against the favourite's.

    /// How far to go by the trials rather than by the network. The more luck decides them, the more
    /// of them it takes.
    double trialWeight() const
    {
        constexpr double assumedSpread = 0.25; // Until there are trials enough to tell.
        const double spread = assumedSpread / double(1 + residuals.size());
        const double noise = std::hypot(residuals.standardError(), spread);
        return networkError * networkError / (networkError * networkError + noise * noise);
    }
    double merit() const { return plan.evaluation.merit() + trialWeight() * residuals.mean(); }
    double uncertainty() const { return networkError * std::sqrt(1 - trialWeight()); }
};

/// All that chance decides in one trial, so that it can fall alike on every plan.
struct Scenario
{
    State state;
    /// A rival with no style plans as `master` does.
    std::array<std::optional<Style>, mostPlayers> styles;
    Random luck;
};

class Search
{
public:
    Search(const View &view, Budget &budget, Random random, const learning::Network &network)
        : m_view(view), m_situation(Situation::of(view, view.toMove)), m_budget(budget),
          m_random(random), m_planner(view.rules, m_situation.sky, budget, network)
    {}

    Plan best()
    {
        proposePlans();
        std::ranges::sort(m_candidates, std::greater(), &Candidate::merit);
        dropOutclassed();
        while (m_candidates.size() > 1 && tryAll(drawScenario()))
            dropOutclassed();
        Plan plan = std::ranges::max(m_candidates, {}, &Candidate::merit).plan;
        std::ranges::sort(plan.orders, {}, [](const Launch &launch) {
            return std::array{-launch.ships, launch.from, launch.to};
        });
        return plan;
    }

private:
    /// Whether it has used less than this part of what the next order may take.
    bool isWithin(double part)
    {
        const auto launches =
            double(std::ranges::max(m_candidates, {}, &Candidate::merit).plan.orders.size());
        return m_budget.spend(0) && m_budget.usedShare() < part * 0.9 / (1 + 0.5 * launches);
    }

    /// Climbs from the strategist's best plan, from passing, and from plans in random styles, until
    /// that stops finding new ones.
    void proposePlans()
    {
        constexpr int changesPerStep = 6;
        constexpr int mostRepeats = 5;
        constexpr double partForProposals = 0.45;
        const Plan sketch = m_planner.sketch(m_situation);
        offer(sketch);
        if (!m_situation.hasShipsToSend() || m_budget.isSpent())
            return;
        const Plan pass = m_planner.evaluate(m_situation, {});
        offer(pass);
        for (int climb = 0, repeats = 0; repeats < mostRepeats && isWithin(partForProposals);
             ++climb) {
            Plan plan = climb == 0 ? sketch : pass;
            if (climb > 0 && climb % 2 == 0)
                plan = m_planner.evaluate(
                    m_situation,
                    withoutFutileAttacks(m_planner.planInStyle(m_situation, randomStyle(m_random)),
                                         m_situation, m_view.rules));
            for (int step = 0; step < m_view.rules.stars && isWithin(partForProposals); ++step)
                plan = m_planner.improve(m_situation, std::move(plan), changesPerStep, m_random);
            repeats += offer(std::move(plan)) ? 0 : 1;
        }
    }

    /// Of plans that differ only in the sizes of their fleets, it keeps the network's choice. True
    /// if this one has new routes.
    bool offer(Plan plan)
    {
        const auto route = [](const Launch &launch) { return std::pair(launch.from, launch.to); };
        const auto alike = std::ranges::find_if(m_candidates, [&](const Candidate &each) {
            return std::ranges::is_permutation(each.plan.orders, plan.orders, {}, route, route);
        });
        if (alike == m_candidates.end()) {
            m_candidates.push_back({std::move(plan)});
            return true;
        }
        if (plan.evaluation.merit() > alike->merit())
            alike->plan = std::move(plan);
        return false;
    }

    /// The network's favourite stays, as the others are measured against it.
    void dropOutclassed()
    {
        const double toBeat = std::ranges::max(m_candidates, {}, &Candidate::merit).merit();
        m_candidates.erase(std::remove_if(m_candidates.begin() + 1, m_candidates.end(),
                                          [toBeat](const Candidate &each) {
                                              return each.merit() + 1.5 * each.uncertainty()
                                                     < toBeat + 0.005;
                                          }),
                           m_candidates.end());
    }

    Scenario drawScenario()
    {
        constexpr double shareOfMasters = 0.4;
        Scenario scenario{sampledState(m_view, m_situation, m_random), {}, Random(m_random.next())};
        for (int seat = 0; seat < m_view.rules.players; ++seat) {
            if (seat != m_view.toMove && !m_random.chance(shareOfMasters))
                scenario.styles[seat] = randomStyle(m_random);
        }
        return scenario;
    }

    /// False if the budget runs out first.
    bool tryAll(const Scenario &scenario)
    {
        std::optional<float> favourites;
        for (auto &[plan, residuals] : m_candidates) {
            const float residual = meritAfter(plan.orders, scenario) - plan.evaluation.merit();
            if (!isWithin(1))
                return false;
            favourites = favourites.value_or(residual);
            residuals.add(residual - *favourites);
        }
        return true;
    }

    /// Plays on by the rules, with every seat deciding from its own view.
    float meritAfter(const Orders &orders, const Scenario &scenario)
    {
        constexpr int turnsAhead = 2;
        const int seat = m_view.toMove;
        State state = scenario.state;
        // The view of a simultaneous turn shows nothing yet of the earlier seats' orders.
        for (int other = 0; other < seat && state.rules.isSimultaneous; ++other)
            launchAll(state.sky, planOf(other, state, scenario).orders);
        playTurn(state, orders);
        while (state.isIn[seat] && !state.outcome() && !m_budget.isSpent()) {
            const Plan plan = planOf(state.toMove, state, scenario);
            if (state.toMove == seat && state.sky.turn >= m_view.turn + turnsAhead)
                return plan.evaluation.merit();
            playTurn(state, plan.orders);
        }
        const auto outcome = state.outcome();
        const float utility = outcome ? float(outcome->utility(seat)) : -1;
        return Evaluation{utility, utility}.merit();
    }

    Plan planOf(int seat, const State &state, const Scenario &scenario)
    {
        const Situation situation = Situation::of(View::of(state, Viewer::atSeat(seat)), seat);
        if (const auto &style = scenario.styles[seat])
            return {m_planner.planInStyle(situation, *style)};
        Random random = scenario.luck.branch(state.sky.turn).branch(seat);
        return m_planner.plan(situation, changesPerTurn, random);
    }

    const View &m_view;
    Situation m_situation;
    Budget &m_budget;
    Random m_random;
    Planner m_planner;
    std::vector<Candidate> m_candidates;
};

} // namespace

Plan searchPlans(const View &view, Budget &budget, Random random, const learning::Network &network)
{
    return Search(view, budget, random, network).best();
}

} // namespace tf::betelgeuse
