#pragma once

#include "model/core/position.h"
#include "model/learning/zero/training_sample.h"

#include <stop_token>

namespace tf::zero {

/// What a search found.
struct SearchResult
{
    struct Candidate
    {
        QString action;
        double prior = 0; ///< The policy's chance for it, before any search.
        int visits = 0;
    };

    Decision<QString> decision;
    QList<Candidate> candidates; ///< The decision's first, and then the most visited.
};

/// An agent that learns one game from its rules alone. makeSelfTaught() builds one.
class SelfTaught
{
public:
    virtual ~SelfTaught() = default;

    virtual learning::Architecture architecture() const = 0;

    // These take a network of that architecture, and a view that canAct().
    /// A node is one simulation.
    virtual SearchResult think(const learning::Network &network, const SeatView &view,
                               const Thinking &thinking) const = 0;
    /// Plays both seats of one game from there, or until it is stopped.
    virtual std::vector<TrainingSample> selfPlay(const learning::Network &network,
                                                 const SeatView &view, int simulations, Seed seed,
                                                 const std::stop_token &stop) const = 0;
    /// The network's own outputs, with no search.
    virtual TrainingSample evaluate(const learning::Network &network,
                                    const SeatView &view) const = 0;
};

} // namespace tf::zero
