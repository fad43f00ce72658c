#pragma once

#include "model/core/game_adapter.h"
#include "model/learning/zero/gumbel.h"
#include "model/learning/zero/self_taught.h"

namespace tf::zero {

template <Features F>
class SelfTaughtOf final : public SelfTaught
{
public:
    using G = typename F::Game;

    explicit SelfTaughtOf(QString game) : m_game(std::move(game)) {}

    learning::Architecture architecture() const override
    {
        return architectureOf(m_game, F::featureCount, F::traitCount);
    }

    SearchResult think(const learning::Network &network, const SeatView &view,
                       const Thinking &thinking) const override
    {
        Budget budget(thinking);
        Tree<F> tree(network, Random(thinking.seed));
        tree.setRoot(ViewOf<G>::unwrap(view));
        do
            tree.simulate();
        while (budget.spend() && tree.edges().size() > 1 && !tree.isProven() && !tree.isFull());

        std::vector edges(tree.edges().begin(), tree.edges().end());
        std::ranges::sort(edges, std::greater(), [](const auto &edge) {
            return std::tuple(edge.isProven ? edge.utility : 0, edge.visits, edge.prior);
        });
        SearchResult result{{G::notation(edges[0].action), edges[0].utility, budget.nodes()}};
        for (const auto &edge : edges)
            result.candidates << SearchResult::Candidate{G::notation(edge.action), edge.prior,
                                                         edge.visits};
        return result;
    }

    std::vector<TrainingSample> selfPlay(const learning::Network &network, const SeatView &start,
                                         int simulations, Seed seed,
                                         const std::stop_token &stop) const override
    {
        Random random(seed);
        auto state = F::sampleState(ViewOf<G>::unwrap(start), random.next());
        const auto view = [&] { return G::view(state, Viewer::spectator()); };
        for (int left = random.below(longestOpening + 1); left > 0; --left) {
            auto next = state;
            G::apply(next, G::randomAction(view(), random));
            if (!G::outcome(next))
                state = next;
        }
        Tree<F> tree(network, random.branch(0));
        std::vector<TrainingSample> samples;
        std::vector<int> seats;
        while (!G::outcome(state) && samples.size() < longestGame) {
            tree.setRoot(view());
            const PolicyImprovement found = improve(tree, simulations, random);
            samples.push_back(sampleOf(view(), found.policy, found.utility));
            seats.push_back(G::player(state));
            G::apply(state, tree.edges()[found.chosen].action);
            if (stop.stop_requested())
                break;
        }
        const auto outcome = G::outcome(state);
        applyTdLambda(samples, seats,
                      outcome ? float(outcome->utility(seats.back())) : samples.back().utility);
        return samples;
    }

    TrainingSample evaluate(const learning::Network &network,
                            const SeatView &seatView) const override
    {
        const auto &view = ViewOf<G>::unwrap(seatView);
        Tree<F> tree(network, Random(0));
        tree.setRoot(view);
        std::vector<float> priors;
        for (const auto &edge : tree.edges())
            priors.push_back(edge.prior);
        return sampleOf(view, priors, tree.firstUtility());
    }

private:
    static constexpr int longestOpening =
        8; ///< Of random actions, so that it meets odd positions too.
    static constexpr std::size_t longestGame = 300;

    static TrainingSample sampleOf(const typename G::View &view, std::span<const float> policy,
                                   float utility)
    {
        learning::Input input;
        F::describe(view, input);
        const auto actions = *G::actions(view);
        std::vector<ActionTraits> traits(actions.size());
        F::describe(view, actions, traits);
        return TrainingSample::of(input, traits, policy, utility);
    }

    QString m_game;
};

template <Features F>
std::shared_ptr<const SelfTaught> makeSelfTaught(const QString &game)
{
    return std::make_shared<SelfTaughtOf<F>>(game);
}

} // namespace tf::zero
