#pragma once

#include "model/learning/zero/features.h"
#include "model/learning/zero/training_sample.h"

#include <cmath>

namespace tf::zero {

/// Monte Carlo tree search, with a network's value in place of rollouts and its policy as the
/// prior. Every utility is for the seat to move at that node.
template <Features F>
class Tree
{
public:
    using G = typename F::Game;

    struct Edge
    {
        typename G::Action action;
        float prior = 0;
        float utility = 0; ///< The mean of its visits.
        int visits = 0;
        int child = none; ///< The latest of its outcomes, which are chained.
        std::int16_t outcomes = 0;
        bool isStochastic = false;
        bool isProven = false;
    };

    Tree(const learning::Network &network, Random random) : m_evaluator(network), m_random(random)
    {}

    /// Begins afresh, in the memory that it already has.
    void setRoot(const typename G::View &view)
    {
        m_nodes.clear();
        m_edges.clear();
        addNode(F::sampleState(view, 0));
        expand(0);
    }

    /// The root's. Any simulation may move them.
    std::span<const Edge> edges() const { return std::span(m_edges).first(m_nodes[0].edgeCount); }
    /// What the network made of the root.
    float firstUtility() const { return m_nodes[0].utility; }
    bool isProven() const { return m_nodes[0].isProven; }
    bool isFull() const { return m_nodes.size() >= mostNodes; }

    void simulate() { simulate(selectEdge(m_nodes[0])); }
    void simulate(int rootEdge) { visit(0, rootEdge); }

private:
    static constexpr int none = -1;
    static constexpr std::size_t mostNodes = 250'000; ///< About 150 MiB.
    static constexpr float cPuct = 0.8F;
    static constexpr float uniformPrior =
        0.5F; ///< Shared out on top of the policy, which is too sure of itself.
    static constexpr float fpuReduction = 0.1F;

    struct Node
    {
        typename G::View view;
        HiddenLayer hidden{};
        int seat = 0;
        float utility = 0; ///< The network's, or the proven one.
        float mean = 0;    ///< Of that and of its visits.
        int visits = 1;
        int firstEdge = 0;
        int edgeCount = 0; ///< 0 until its second visit, which most nodes never get.
        int sibling = none;
        bool isProven = false;
    };

    int addNode(const typename G::State &state)
    {
        Node &node = m_nodes.emplace_back(Node{G::view(state, Viewer::spectator())});
        node.seat = G::player(state);
        if (const auto outcome = G::outcome(state)) {
            node.utility = float(outcome->utility(node.seat));
            node.isProven = true;
        } else {
            F::describe(node.view, m_input);
            node.utility = m_evaluator.evaluate(m_input, node.hidden);
        }
        node.mean = node.utility;
        return int(m_nodes.size()) - 1;
    }

    void expand(int at)
    {
        Node &node = m_nodes[at];
        const auto actions = *G::actions(node.view);
        m_traits.resize(actions.size());
        m_priors.resize(actions.size());
        F::describe(node.view, actions, m_traits);
        m_evaluator.computePriors(node.hidden, m_traits, m_priors);
        node.firstEdge = int(m_edges.size());
        node.edgeCount = int(actions.size());
        for (int index = 0; index < node.edgeCount; ++index)
            m_edges.push_back({actions[index], m_priors[index]});
    }

    int selectEdge(const Node &node) const
    {
        const float exploration = cPuct * std::sqrt(float(node.visits));
        const float even = uniformPrior / float(node.edgeCount);
        int best = node.firstEdge;
        float highest = -2;
        for (int at = node.firstEdge; at < node.firstEdge + node.edgeCount; ++at) {
            const Edge &edge = m_edges[at];
            const float score =
                (edge.visits > 0 ? edge.utility : node.mean - fpuReduction)
                + (edge.isProven ? 0 : exploration * (edge.prior + even) / float(1 + edge.visits));
            if (score > highest) {
                highest = score;
                best = at;
            }
        }
        return best;
    }

    /// Chance gets more outcomes as it gets more visits, but few enough for each to be searched.
    static bool wantsOutcome(const Edge &edge)
    {
        return edge.outcomes == 0
               || (edge.isStochastic && edge.outcomes * edge.outcomes <= edge.visits);
    }

    int addOutcome(int parent, Edge &edge)
    {
        const typename G::View &view = m_nodes[parent].view;
        edge.isStochastic = F::isStochastic(view, edge.action);
        auto state = F::sampleState(view, m_random.next());
        G::apply(state, edge.action);
        const int child = addNode(state);
        m_nodes[child].sibling = std::exchange(edge.child, child);
        ++edge.outcomes;
        return child;
    }

    int knownOutcome(const Edge &edge)
    {
        int child = edge.child;
        for (int skipped = edge.isStochastic ? m_random.below(edge.outcomes) : 0; skipped > 0;
             --skipped)
            child = m_nodes[child].sibling;
        return child;
    }

    float descend(int at)
    {
        if (m_nodes[at].isProven)
            return m_nodes[at].utility;
        if (m_nodes[at].edgeCount == 0)
            expand(at);
        return visit(at, selectEdge(m_nodes[at]));
    }

    float visit(int at, int through)
    {
        const bool isNew = wantsOutcome(m_edges[through]);
        const int child = isNew ? addOutcome(at, m_edges[through]) : knownOutcome(m_edges[through]);
        const float found = isNew ? m_nodes[child].utility : descend(child);

        Node &node = m_nodes[at];
        Edge &edge = m_edges[through];
        const float side = m_nodes[child].seat == node.seat ? discount : -discount;
        edge.utility += (side * found - edge.utility) / float(++edge.visits);
        node.mean += (side * found - node.mean) / float(++node.visits);
        if (m_nodes[child].isProven && !edge.isStochastic) {
            edge.isProven = true;
            edge.utility = side * m_nodes[child].utility;
            tryToProve(node, edge);
        }
        return side * found;
    }

    /// One winning action proves a node, and so does knowing the end of them all.
    void tryToProve(Node &node, const Edge &proven)
    {
        const auto edges = std::span(m_edges).subspan(node.firstEdge, node.edgeCount);
        if (proven.utility <= 0 && !std::ranges::all_of(edges, &Edge::isProven))
            return;
        node.isProven = true;
        node.utility = proven.utility > 0 ? proven.utility
                                          : std::ranges::max(edges, {}, &Edge::utility).utility;
    }

    Evaluator m_evaluator;
    Random m_random;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    learning::Input m_input;
    std::vector<ActionTraits> m_traits;
    std::vector<float> m_priors;
};

} // namespace tf::zero
