#include "app/cli/commands.h"
#include "controllers/arena/parallel.h"
#include "model/core/text.h"
#include "model/games/betelgeuse/training/training.h"
#include "model/games/evopawness/training/trainer.h"

#include <iostream>

namespace tf {
namespace {

struct Course
{
    int rounds = 0;
    int games = 0; ///< In each round.
    int jobs = 1;
    bool isBlank = false;
    qint64 effort = 0; ///< For each action, in the game's own unit.
    float rate = 0;
    std::size_t mostExamples =
        0; ///< Only the latest are kept, as the earlier came from weaker play.
};

void addTrainOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"rounds", Tr::tr("How often to play and then fit (default 10)."), "N", "10"},
         {"games", Tr::tr("The games of a round (default 2000)."), "N", "2000"},
         {"blank", Tr::tr("Begin knowing nothing, and not from the built-in weights.")}});
    addJobsOption(parser);
}

/// Prints the weights as the source holds them.
template <class Trainer, class Network>
void train(const Course &course)
{
    constexpr int stepsPerExample = 5;
    Random random(1);
    Trainer trainer(course.isBlank ? *Trainer::blank(random) : Network::builtIn());
    decltype(playForExamples(Network::builtIn(), 0, random)) examples;
    for (int round = 1; round <= course.rounds; ++round) {
        std::vector<decltype(examples)> games(course.games);
        forEachInParallel(course.games, course.jobs,
                          [&, network = std::shared_ptr(trainer.network()),
                           seeds = Random(random.next())](int game) {
                              games[game] =
                                  playForExamples(*network, course.effort, seeds.branch(game));
                              return true;
                          });
        const auto before = std::ssize(examples);
        for (auto &game : games)
            std::ranges::move(game, std::back_inserter(examples));
        const qint64 fresh = std::ssize(examples) - before;
        examples.erase(examples.begin(),
                       examples.end()
                           - std::ptrdiff_t(std::min(examples.size(), course.mostExamples)));
        const double error = trainer.fit(examples, fresh * stepsPerExample, course.rate, random);
        std::cerr << "round " << round << ": " << fresh << " new examples, squared error " << error
                  << '\n';
    }
    print(sourceOf(*trainer.network()).trimmed());
}

ExitCode runTrain(const QCommandLineParser &parser)
{
    const auto rounds = integerFrom(parser, "rounds", 1, 1000);
    const auto games = integerFrom(parser, "games", 10, 100'000);
    const auto jobs = jobsFrom(parser);
    for (const auto *number : {&rounds, &games, &jobs}) {
        if (!*number)
            return report(number->error(), BadUsage);
    }
    const auto course = [&](qint64 effort, float rate, std::size_t mostExamples) {
        return Course{int(*rounds), int(*games), int(*jobs),  parser.isSet("blank"),
                      effort,       rate,        mostExamples};
    };

    const QString game = parser.positionalArguments().first();
    if (game == "evopawness")
        train<evopawness::Trainer, evopawness::Network>(course(1000, 0.005F, 1'200'000));
    else if (game == "betelgeuse")
        train<betelgeuse::Trainer, betelgeuse::ValueNetwork>(course(10, 0.0005F, 600'000));
    else
        return report(
            {Tr::tr("only evopawness and betelgeuse have a network, not %1").arg(quoted(game))},
            BadUsage);
    return Success;
}

} // namespace

Command trainCommand()
{
    return {.name = "train",
            .synopsis = "evopawness|betelgeuse [OPTIONS]",
            .summary = Tr::tr("Fits a bot's network to self-play, for developers."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addTrainOptions,
            .run = runTrain};
}

} // namespace tf
