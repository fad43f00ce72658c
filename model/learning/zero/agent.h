#pragma once

#include "model/core/game_adapter.h"
#include "model/learning/zero/gumbel.h"
#include "model/learning/zero/self_taught.h"

namespace tf::zero {

template <Senses S>
class SelfTaughtOf final : public SelfTaught
{
public:
    using G = typename S::Game;

    explicit SelfTaughtOf(QString game) : m_game(std::move(game)) {}

    learning::Architecture architecture() const override
    {
        return architectureOf(m_game, S::featureCount, S::traitCount);
    }

    Insight think(const learning::Network &network, const SeatView &view,
                  const Thinking &thinking) const override
    {
        Budget budget(thinking);
        Tree<S> tree(network, Random(thinking.seed));
        tree.plant(ViewOf<G>::unwrap(view));
        do
            tree.simulate();
        while (budget.spend() && tree.edges().size() > 1 && !tree.isProven() && !tree.isFull());

        std::vector edges(tree.edges().begin(), tree.edges().end());
        std::ranges::sort(edges, std::greater(), [](const auto &edge) {
            return std::tuple(edge.isProven ? edge.utility : 0, edge.visits, edge.prior);
        });
        Insight insight{{G::notation(edges[0].action), edges[0].utility, budget.nodes()}};
        for (const auto &edge : edges)
            insight.candidates << Insight::Candidate{G::notation(edge.action), edge.prior,
                                                     edge.visits};
        return insight;
    }

    std::vector<Lesson> playItself(const learning::Network &network, const SeatView &start,
                                   int simulations, Seed seed) const override
    {
        Random random(seed);
        auto state = S::imagine(ViewOf<G>::unwrap(start), random.next());
        const auto view = [&] { return G::view(state, Viewer::spectator()); };
        for (int left = random.below(longestOpening + 1); left > 0; --left) {
            auto next = state;
            G::apply(next, G::randomAction(view(), random));
            if (!G::outcome(next))
                state = next;
        }
        Tree<S> tree(network, random.branch(0));
        std::vector<Lesson> lessons;
        std::vector<int> seats;
        while (!G::outcome(state) && lessons.size() < longestGame) {
            tree.plant(view());
            const Improvement found = improve(tree, simulations, random);
            lessons.push_back(lessonOf(view(), found.policy, found.utility));
            seats.push_back(G::player(state));
            G::apply(state, tree.edges()[found.chosen].action);
        }
        const auto outcome = G::outcome(state);
        blendInHindsight(lessons, seats,
                         outcome ? float(outcome->utility(seats.back())) : lessons.back().utility);
        return lessons;
    }

    Lesson glance(const learning::Network &network, const SeatView &seatView) const override
    {
        const auto &view = ViewOf<G>::unwrap(seatView);
        Tree<S> tree(network, Random(0));
        tree.plant(view);
        std::vector<float> priors;
        for (const auto &edge : tree.edges())
            priors.push_back(edge.prior);
        return lessonOf(view, priors, tree.firstUtility());
    }

private:
    static constexpr int longestOpening =
        8; ///< Of random actions, so that it meets odd positions too.
    static constexpr std::size_t longestGame = 300;

    static Lesson lessonOf(const typename G::View &view, std::span<const float> policy,
                           float utility)
    {
        learning::Input input;
        S::describe(view, input);
        const auto actions = *G::actions(view);
        std::vector<ActionTraits> traits(actions.size());
        S::describe(view, actions, traits);
        return Lesson::of(input, traits, policy, utility);
    }

    QString m_game;
};

template <Senses S>
std::shared_ptr<const SelfTaught> makeSelfTaught(const QString &game)
{
    return std::make_shared<SelfTaughtOf<S>>(game);
}

} // namespace tf::zero
