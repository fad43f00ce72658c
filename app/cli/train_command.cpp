#include "app/cli/commands.h"
#include "controllers/parallel.h"
#include "model/core/text.h"
#include "model/games/evopawness/engine/trainer.h"

#include <iostream>

namespace tf {
namespace {

using namespace evopawness;

void addTrainOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"rounds", Tr::tr("How often to play and then fit (default 8)."), "N", "8"},
         {"games", Tr::tr("The games of a round (default 6000)."), "N", "6000"},
         {"nodes", Tr::tr("The work for each action (default 1000)."), "N", "1000"},
         {"blank", Tr::tr("Begin knowing nothing, and not from the built-in weights.")}});
    addJobsOption(parser);
}

/// Only the latest examples are kept, as the earlier came from weaker play.
qint64 addExamples(std::vector<Example> &examples, const Network &network, int games, qint64 nodes,
                   int jobs, const Random &random)
{
    constexpr std::size_t mostExamples = 2'000'000;
    std::vector<std::vector<Example>> played(games);
    forEachInParallel(games, jobs, [&](int game) {
        played[game] = playForExamples(network, nodes, random.branch(game));
        return true;
    });
    const auto before = std::ssize(examples);
    for (const std::vector<Example> &game : played)
        examples.insert(examples.end(), game.begin(), game.end());
    const qint64 fresh = std::ssize(examples) - before;
    examples.erase(examples.begin(),
                   examples.end() - std::ptrdiff_t(std::min(examples.size(), mostExamples)));
    return fresh;
}

ExitCode runTrain(const QCommandLineParser &parser)
{
    const auto rounds = integerFrom(parser, "rounds", 1, 1000);
    const auto games = integerFrom(parser, "games", 10, 100'000);
    const auto nodes = integerFrom(parser, "nodes", 1, 1'000'000);
    const auto jobs = jobsFrom(parser);
    for (const auto *number : {&rounds, &games, &nodes, &jobs}) {
        if (!*number)
            return report(number->error(), BadUsage);
    }

    constexpr int stepsPerExample = 5;
    constexpr float rate = 0.005F;
    Random random(1);
    Trainer trainer(parser.isSet("blank") ? *Trainer::blank(random) : Network::builtIn());
    std::vector<Example> examples;
    for (int round = 1; round <= *rounds; ++round) {
        const qint64 fresh = addExamples(examples, *trainer.network(), int(*games), *nodes,
                                         int(*jobs), Random(random.next()));
        const double error = trainer.fit(examples, fresh * stepsPerExample, rate, random);
        std::cerr << "round " << round << ": " << fresh << " new examples, squared error " << error
                  << '\n';
    }
    print(sourceOf(*trainer.network()).trimmed());
    return Success;
}

} // namespace

Command trainCommand()
{
    return {.name = "train",
            .synopsis = "[OPTIONS]",
            .summary = Tr::tr("Fits EvoPawness's evaluation to self-play, for developers."),
            .addOptions = addTrainOptions,
            .run = runTrain};
}

} // namespace tf
