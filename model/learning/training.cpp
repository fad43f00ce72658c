#include "model/learning/training.h"

#include "model/learning/trainer.h"

#include <QThreadPool>

#include <algorithm>
#include <iterator>

namespace tf::learning {
namespace {

using Examples = std::vector<Example>;

std::vector<Examples> playGames(const Network &network, const Recipe &recipe,
                                const Schedule &schedule, const Random &seeds)
{
    std::vector<Examples> games(schedule.games);
    QThreadPool pool;
    pool.setMaxThreadCount(schedule.jobs);
    for (int game = 0; game < schedule.games; ++game)
        pool.start(
            [&, game] { games[game] = recipe.play(network, recipe.effort, seeds.branch(game)); });
    pool.waitForDone();
    return games;
}

/// Moves most games to the buffer, and gives the rest. Whole games are held out, since the
/// positions of one game are much alike.
Examples holdOut(std::vector<Examples> games, Examples &replayBuffer)
{
    constexpr int period = 10;
    Examples heldOut;
    for (std::size_t game = 0; game < games.size(); ++game)
        std::ranges::move(games[game],
                          std::back_inserter(game % period == 0 ? heldOut : replayBuffer));
    return heldOut;
}

} // namespace

Status train(Network start, const Recipe &recipe, const Schedule &schedule,
             const RoundListener &listener)
{
    constexpr int drawsPerExample = 5;
    Random random(schedule.seed);
    Trainer trainer(std::move(start));
    const Network &network = trainer.network();
    Examples replayBuffer;
    for (int round = 1; round <= schedule.rounds; ++round) {
        const qint64 oldExamples = std::ssize(replayBuffer);
        const Examples heldOut =
            holdOut(playGames(network, recipe, schedule, Random(random.next())), replayBuffer);
        RoundReport report{round, std::ssize(replayBuffer) - oldExamples,
                           lossesOf(network, heldOut)};
        if (replayBuffer.size() > recipe.replayBufferSize)
            replayBuffer.erase(replayBuffer.begin(),
                               replayBuffer.end() - std::ptrdiff_t(recipe.replayBufferSize));
        trainer.fit(replayBuffer, report.newExamples * drawsPerExample, recipe.learningRate,
                    random);
        report.lossesAfter = lossesOf(network, heldOut);
        if (Status status = listener(report, network); !status)
            return status;
    }
    return {};
}

} // namespace tf::learning
