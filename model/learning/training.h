#pragma once

#include "model/base/expected.h"
#include "model/learning/loss.h"

#include <functional>

namespace tf::learning {

/// What a game supplies for its network to learn by self-play.
struct Recipe
{
    Architecture architecture;
    /// Plays one game, on any thread.
    std::vector<Example> (*play)(const Network &network, int effort, Random random) = nullptr;
    int effort = 0; ///< For each action, in the game's own unit.
    float learningRate = 0;
    /// Only the latest examples are kept, as the earlier came from weaker play.
    std::size_t replayBufferSize = 0;
};

/// How long to train. The weights that result do not depend on the number of jobs.
struct Schedule
{
    int rounds = 1;
    int games = 0; ///< In each round. Every tenth is held out: scored on, and never learnt from.
    int jobs = 1;
    Seed seed = 1;
};

/// How one round of play and fitting went.
struct RoundReport
{
    int round = 0; ///< From 1.
    qint64 newExamples = 0;
    /// Each head's, on the round's held-out games.
    std::vector<Loss> lossesBefore;
    std::vector<Loss> lossesAfter;
};

/// Is given the network after each round. An error ends the training.
using RoundListener = std::function<Status(const RoundReport &, const Network &)>;

/// Plays games with the network and fits it to them, round after round.
Status train(Network start, const Recipe &recipe, const Schedule &schedule,
             const RoundListener &listener);

} // namespace tf::learning
