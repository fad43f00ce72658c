#include "model/games/betelgeuse/bots/search.h"

#include "model/base/portable_math.h"
#include "model/games/betelgeuse/bots/counterplanner.h"
#include "model/games/betelgeuse/bots/styles.h"
#include "model/games/betelgeuse/bots/trial.h"
#include "model/statistics/matrix_game.h"
#include "model/statistics/sample.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tf::betelgeuse {
namespace {

constexpr double networkError = 0.07; ///< In the difference between two plans' merits.

/// A plan, and how it has done in trials.
struct Candidate
{
    Plan plan;
    double prior = 0; ///< Its merit by the network.
    Sample surprises; ///< Each trial's result less the prior, against the other plans' mean.

    /// How far to go by trials rather than by the network. The more luck decides them, the more of
    /// them it takes.
    double trust() const
    {
        constexpr double assumedSpread = 0.2; // Until there are trials enough to tell.
        constexpr double assumedTrials = 4;
        const auto count = double(surprises.size());
        const double seen = portable::pow(surprises.standardError() * count, 2);
        const double variance =
            (seen + assumedTrials * assumedSpread * assumedSpread) / (count + assumedTrials);
        const double precision = count * networkError * networkError;
        return precision / (precision + variance);
    }
    double merit() const { return prior + trust() * surprises.mean(); }
    double uncertainty() const { return networkError * std::sqrt(1 - trust()); }
};

class Search
{
public:
    /// A bot keeps one seed for a game, and the same draws would miss the same plans in every turn.
    Search(const View &view, Budget &budget, Random random, const learning::Network &network)
        : m_view(view), m_situation(Situation::of(view, view.toMove)), m_budget(budget),
          m_random(random.branch(view.turn)), m_network(network),
          m_planner(view.rules, m_situation.sky, budget, network)
    {}

    Plan best()
    {
        if (!m_situation.hasShipsToSend())
            return m_planner.consider(m_situation).evaluate({});
        const bool canGuess = m_view.rules.isSimultaneous && !m_view.rules.fog;
        m_candidates = propose(canGuess ? 0.1 : 0.35);
        // More thought buys more plans and replies, longer trials and more of them.
        const double breadth = std::sqrt(affordableEvaluations());
        if (canGuess && isWithin(0.2)) {
            guessReplies(breadth);
            proposeCounters();
        }
        m_candidates.resize(
            std::min(m_candidates.size(), std::size_t(std::clamp(breadth / 10, 3.0, 12.0))));
        dropOutclassed(m_candidates);
        const int turns = trialLength(breadth);
        for (std::size_t trial = 0; m_candidates.size() > 1 && tryAll(trial, turns); ++trial)
            dropOutclassed(m_candidates);
        Plan plan = choose().plan;
        if (m_counterplanner)
            restatePurposes(plan);
        std::ranges::sort(plan.sorties, {}, [](const Sortie &sortie) {
            const auto &[from, to, ships] = sortie.launch;
            return std::array{sortie.delay, -ships, from, to};
        });
        return plan;
    }

    /// Someone else's orders, evaluated as the best plan was.
    Plan explain(const Orders &orders)
    {
        Plan plan = m_planner.consider(m_situation).explain(orders);
        return m_counterplanner ? m_counterplanner->evaluate(std::move(plan.sorties)) : plan;
    }

    double trialsVerdict(const Plan &plan, const Plan &other)
    {
        m_candidates = {{plan}, {other}};
        m_planner.consider(m_situation).evaluate({}); // Shows what the budget affords.
        const int turns = trialLength(std::sqrt(affordableEvaluations()));
        for (std::size_t trial = 0; tryAll(trial, turns);)
            ++trial;
        return m_candidates[0].merit() - m_candidates[1].merit();
    }

private:
    /// Whether it has used less than this part of the budget.
    bool isWithin(double part) { return m_budget.spend(0) && m_budget.usedShare() < part; }

    /// With the whole budget, going by what has been spent so far.
    double affordableEvaluations() const
    {
        return double(m_budget.nodes()) / std::max(1e-6, m_budget.usedShare())
               / m_planner.nodesPerEvaluation();
    }

    /// In turns: to just past the last landing, if there is time.
    int trialLength(double breadth) const
    {
        const Routes &routes = m_planner.routes();
        int lastLanding = 0;
        for (const Candidate &each : m_candidates) {
            for (const auto &[launch, purpose, delay] : each.plan.sorties)
                lastLanding = std::max(lastLanding, delay + routes.trip(launch.from, launch.to));
        }
        return int(std::clamp(routes.pace() * breadth / 25, 1.0, lastLanding + 2.0));
    }

    /// Climbs from waiting, from the strategist's plans and from the best so far, until that stops
    /// finding new plans. The best come first. The first climb may go on for longer, since one good
    /// plan is worth more than any trial of poor ones.
    std::vector<Candidate> propose(double untilPart)
    {
        constexpr double firstUntil = 0.9;
        constexpr int effort = 8;
        constexpr int mostRepeats = 12;
        std::vector<Candidate> found;
        m_planner.consider(m_situation);
        const Plan waiting = m_planner.evaluate({});
        offer(waiting, found);
        offer(m_planner.sketch({}), found);
        for (int climb = 0, repeats = 0;
             climb == 0 || (repeats < mostRepeats && isWithin(untilPart)); ++climb) {
            Plan plan = waiting;
            if (climb % 3 == 0)
                plan = std::ranges::max(found, {}, &Candidate::prior).plan;
            else if (climb % 3 == 2)
                plan = m_planner.sketch(randomStyle(m_random));
            for (int step = 0; step < effort && isWithin(climb == 0 ? firstUntil : untilPart);
                 ++step)
                plan = m_planner.improve(std::move(plan), 1, m_random);
            repeats += offer(std::move(plan), found) ? 0 : 1;
        }
        std::ranges::stable_sort(found, std::greater(), &Candidate::prior);
        return found;
    }

    /// Of plans that differ only in the sizes of their fleets, it keeps the network's choice. True
    /// if this one has new routes.
    bool offer(Plan plan, std::vector<Candidate> &found) const
    {
        const auto route = [](const Launch &launch) { return std::pair(launch.from, launch.to); };
        const Orders orders = plan.orders();
        const double merit = m_planner.meritOf(plan);
        const auto alike = std::ranges::find_if(found, [&](const Candidate &each) {
            return std::ranges::is_permutation(each.plan.orders(), orders, {}, route, route);
        });
        if (alike == found.end()) {
            found.push_back({std::move(plan), merit});
            return true;
        }
        if (merit > alike->prior)
            *alike = {std::move(plan), merit};
        return false;
    }

    /// Without fog, the rivals plan from the same sky, but for the seat's orders in this turn.
    void guessReplies(double breadth)
    {
        constexpr int effort = 8;
        QList<int> rivals = seatsMarked(m_view.isIn);
        rivals.removeOne(m_view.toMove);
        View start = m_view;
        withdrawLaunches(start);
        const Situation known = Situation::of(start, start.toMove);
        std::vector<JointOrders> replies(std::size_t(std::clamp(breadth / 5, 2.0, 16.0)));
        for (int done = 0; const int rival : std::as_const(rivals)) {
            const double until = 0.1 + 0.2 * ++done / double(rivals.size());
            m_planner.consider(known.guessedFor(rival));
            std::size_t planned = 0;
            for (; planned < replies.size() && (planned == 0 || isWithin(until)); ++planned)
                replies[planned].at(rival) = m_planner.plan(effort, m_random).orders();
            replies.resize(planned);
        }
        m_counterplanner.emplace(m_view.rules, m_situation, rivals, replies, m_budget, m_network);
    }

    /// Weighs the plans against the replies, answers each reply, and then climbs against them all.
    void proposeCounters()
    {
        constexpr std::size_t mostKept = 4;
        constexpr int rounds = 10;
        constexpr int mostRepeats = 12;
        constexpr double until = 0.75;
        Counterplanner &planner = *m_counterplanner;
        std::vector<Candidate> found;
        for (const Candidate &each : m_candidates) {
            if (found.empty() || (found.size() < mostKept && isWithin(until)))
                offer(planner.evaluate(each.plan.sorties), found);
        }
        const auto leader = [&] { return std::ranges::max(found, {}, &Candidate::prior).plan; };
        for (std::size_t reply = 0; reply < planner.replyCount() && isWithin(0.6); ++reply)
            offer(planner.counter(leader(), reply, m_random), found);
        for (int climb = 0, repeats = 0; repeats < mostRepeats && isWithin(until); ++climb) {
            Plan plan = climb % 3 < 2 ? leader() : m_random.pick(found).plan;
            for (int round = 0; round < rounds && isWithin(until); ++round)
                plan = planner.improve(std::move(plan), m_random);
            repeats += offer(std::move(plan), found) ? 0 : 1;
        }
        std::ranges::stable_sort(found, std::greater(), &Candidate::prior);
        m_candidates = std::move(found);
    }

    /// A fleet that was sent to meet a reply is told of by what is in sight.
    void restatePurposes(Plan &plan)
    {
        m_planner.consider(m_situation);
        for (Sortie &sortie : plan.sorties) {
            if (sortie.delay == 0 && sortie.purpose != Purpose::Raid)
                sortie.purpose = m_planner.purposeOf(sortie.launch);
        }
    }

    static void dropOutclassed(std::vector<Candidate> &candidates)
    {
        const Candidate &leader = *std::ranges::max_element(candidates, {}, &Candidate::merit);
        const double toBeat = leader.merit();
        std::erase_if(candidates, [toBeat](const Candidate &each) {
            return each.merit() < toBeat
                   && each.merit() + 1.5 * each.uncertainty() < toBeat + 0.005;
        });
    }

    /// False if the budget runs out first.
    bool tryAll(std::size_t number, int turns)
    {
        Trial trial(m_view, m_situation, m_planner, m_budget, m_random);
        const std::size_t reply = m_counterplanner ? number % m_counterplanner->replyCount() : 0;
        if (m_counterplanner)
            trial.setRivalOrders(m_counterplanner->reply(reply));
        std::vector<double> results;
        double level = 0;
        for (const Candidate &each : m_candidates) {
            if (!isWithin(0.95))
                return false;
            const double swing = m_counterplanner ? m_counterplanner->swing(each.plan, reply) : 0;
            results.push_back(trial.play(each.plan, turns) - each.plan.evaluation.merit() - swing);
            // Measured against what is known of each, so that dropping a plan shifts nothing.
            level += (results.back() - each.surprises.mean()) / double(m_candidates.size());
        }
        if (m_budget.isSpent())
            return false;
        for (std::size_t index = 0; index < results.size(); ++index)
            m_candidates[index].surprises.add(results[index] - level);
        return true;
    }

    const Candidate &choose()
    {
        if (!m_counterplanner)
            return *std::ranges::max_element(m_candidates, {}, &Candidate::merit);
        // The rivals do not know the plans, so they only lean towards the most harmful reply.
        constexpr double leaning = 0.2;
        Payoffs payoffs;
        for (const Candidate &each : m_candidates) {
            std::vector<double> &row = payoffs.emplace_back();
            for (std::size_t reply = 0; reply < m_counterplanner->replyCount(); ++reply)
                row.push_back(each.merit() + leaning * m_counterplanner->swing(each.plan, reply));
        }
        const std::vector<double> chances = solveMatrixGame(payoffs);
        double left = m_random.fraction();
        for (std::size_t row = 0; row + 1 < chances.size(); ++row) {
            left -= chances[row];
            if (left < 0)
                return m_candidates[row];
        }
        return m_candidates.back();
    }

    const View &m_view;
    Situation m_situation;
    Budget &m_budget;
    Random m_random;
    const learning::Network &m_network;
    Planner m_planner;
    std::optional<Counterplanner> m_counterplanner; ///< Once it has guessed at the rivals' orders.
    std::vector<Candidate> m_candidates;
};

} // namespace

Plan searchPlans(const View &view, Budget &budget, Random random, const learning::Network &network)
{
    return Search(view, budget, random, network).best();
}

std::pair<Plan, Plan> searchPlansBeside(const Orders &orders, const View &view, Budget &budget,
                                        Random random)
{
    Search search(view, budget, random, builtInNetwork());
    Plan best = search.best();
    return {std::move(best), search.explain(orders)};
}

double correctionByTrials(const Plan &plan, const Plan &other, const View &view, Budget &budget,
                          Random random)
{
    return Search(view, budget, random, builtInNetwork()).trialsVerdict(plan, other);
}

} // namespace tf::betelgeuse
