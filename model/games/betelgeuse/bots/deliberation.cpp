#include "model/games/betelgeuse/bots/deliberation.h"

#include "model/core/sample.h"
#include "model/games/betelgeuse/bots/belief.h"
#include "model/games/betelgeuse/bots/novice.h"
#include "model/games/betelgeuse/bots/plans.h"
#include "model/games/betelgeuse/bots/simulation.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace tf::betelgeuse {
namespace {

constexpr double networkError = 0.07; ///< In the difference between two plans' values.

/// A plan, and how it has done in trials.
struct Candidate
{
    Duelist::Plan plan;
    Sample residuals; ///< Each trial's result less the network's value, against the favourite's.

    /// How far to go by the trials rather than by the network. The more luck decides them, the more
    /// of them it takes.
    double trialWeight() const
    {
        constexpr double assumedSpread = 0.25; // Until there are trials enough to tell.
        const auto trials = double(residuals.size());
        const double spread = assumedSpread / (1 + trials);
        const double noise = std::hypot(residuals.standardError(), spread);
        return networkError * networkError / (networkError * networkError + noise * noise);
    }
    double value() const { return plan.value + trialWeight() * residuals.mean(); }
    double uncertainty() const { return networkError * std::sqrt(1 - trialWeight()); }
};

class Deliberation
{
public:
    Deliberation(const View &view, Budget &budget, Random &random, const learning::Network &network)
        : m_view(view), m_sky(believedSky(view)), m_budget(budget), m_random(random),
          m_duelist(view, network)
    {}

    Duelist::Plan best()
    {
        constexpr int mostTrials = 200;
        gatherPlans();
        std::ranges::sort(m_candidates, std::greater(), &Candidate::value);
        for (int trial = 0; trial < mostTrials; ++trial) {
            const double toBeat = m_candidates.front().value();
            m_candidates.erase(std::remove_if(m_candidates.begin() + 1, m_candidates.end(),
                                              [toBeat](const Candidate &each) {
                                                  return each.value() + 1.5 * each.uncertainty()
                                                         < toBeat + 0.01;
                                              }),
                               m_candidates.end());
            if (m_candidates.size() == 1 || !tryAll())
                break;
        }
        return std::ranges::max(m_candidates, {}, &Candidate::value).plan;
    }

private:
    static constexpr int changesPerAnswer = 8;

    bool mayGoOn()
    {
        return m_budget.spend(m_duelist.takeEvaluations() * 8 * m_view.rules.stars)
               && m_budget.usedShare() < 1;
    }

    void gatherPlans()
    {
        // Among plans that all win, trials would only lose the one that ends the game.
        for (const int changes : {20, 80, 0, 40, 120}) {
            offer(m_duelist.plan(m_sky, m_view.toMove, changes, m_random));
            if (!mayGoOn() || m_candidates.front().plan.value > Duelist::asGoodAsWon)
                return;
        }
        offer(m_duelist.pass(m_sky, m_view.toMove));
    }

    void offer(Duelist::Plan plan)
    {
        if (std::ranges::none_of(m_candidates, [&](const Candidate &each) {
                return each.plan.orders == plan.orders;
            }))
            m_candidates.push_back({std::move(plan)});
    }

    /// Against the same rival and with the same luck. False if the budget runs out first.
    bool tryAll()
    {
        const Temperament rival = m_candidates.front().plan.rivalChances.draw(m_random);
        const Random luck(m_random.next());
        std::optional<float> favourites;
        for (auto &[plan, residuals] : m_candidates) {
            if (!mayGoOn())
                return false;
            const float own = utilityAfterAnswers(plan.orders, rival, luck) - plan.utilities[rival];
            favourites = favourites.value_or(own);
            residuals.add(own - *favourites);
        }
        return true;
    }

    float utilityAfterAnswers(const Orders &orders, Temperament rival, const Random &luck)
    {
        constexpr int turns = 2;
        const int seat = m_view.toMove;
        Sky sky = m_sky;
        Duelist::Plan own{orders};
        for (int half = 0; half < 2 * turns; ++half) {
            const int mover = (seat + half) % 2;
            launchAll(sky, mover == seat ? own.orders : answer(sky, rival, luck));
            if (mover == 1)
                finishTurnQuickly(sky, m_view.rules, luck);
            if (sky.turn > m_view.rules.turnLimit)
                return float(Simulation::prospects(sky, m_view.rules, seat));
            if (mover != seat) {
                Random random = luck.branch(half);
                own = m_duelist.plan(sky, seat, changesPerAnswer, random);
            }
        }
        return own.utilities[rival];
    }

    Orders answer(const Sky &sky, Temperament rival, const Random &luck)
    {
        const int seat = 1 - m_view.toMove;
        Random random = luck.branch(sky.turn + m_view.rules.turnLimit);
        Random styleRandom = luck;
        switch (rival) {
        case Temperament::Steady:
            return m_duelist.strategist().plan(sky, seat, randomStyle(styleRandom));
        case Temperament::Sharp:
            return m_duelist.plan(sky, seat, changesPerAnswer, random).orders;
        case Temperament::Impulsive:
            return noviceOrders(sky, m_view.rules, seat, random);
        case Temperament::Idle:
            break;
        }
        return {};
    }

    const View &m_view;
    Sky m_sky;
    Budget &m_budget;
    Random &m_random;
    Duelist m_duelist;
    std::vector<Candidate> m_candidates; ///< The network's favourite stays first.
};

} // namespace

Duelist::Plan deliberate(const View &view, Budget &budget, Random &random,
                         const learning::Network &network)
{
    return Deliberation(view, budget, random, network).best();
}

} // namespace tf::betelgeuse
