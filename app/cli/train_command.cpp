#include "app/cli/commands.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/games/betelgeuse/training/self_play.h"
#include "model/games/evopawness/training/self_play.h"
#include "model/learning/weight_file.h"
#include "model/storage/files.h"

#include <QFile>

#include <iostream>
#include <unistd.h>

namespace tf {
namespace {

void addTrainOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"rounds", Tr::tr("How often to play and then fit (default 10)."), "N", "10"},
         {"games", Tr::tr("The games of a round (default 2000)."), "N", "2000"},
         {"blank", Tr::tr("Begin knowing nothing, and not from the built-in weights.")},
         {"from", Tr::tr("Begin from the weights in this .tfnet file."), "FILE"},
         {"out",
          Tr::tr("Save the weights here after each round, and not to standard output at the end."),
          "FILE"},
         {"rate", Tr::tr("The learning rate at the start of each round."), "RATE"},
         {"seed", Tr::tr("Decides the games and the blank weights (default 1)."), "N", "1"}});
    addJobsOption(parser);
}

Expected<learning::Recipe> recipeFrom(const QCommandLineParser &parser)
{
    const QString game = parser.positionalArguments().first();
    if (game != "evopawness" && game != "betelgeuse")
        return Error{
            Tr::tr("only evopawness and betelgeuse have a network, not %1").arg(quoted(game))};
    learning::Recipe recipe =
        game == "evopawness" ? evopawness::trainingRecipe() : betelgeuse::trainingRecipe();
    if (parser.isSet("rate")) {
        recipe.learningRate = parser.value("rate").toFloat();
        const bool isInRange = recipe.learningRate > 0 && recipe.learningRate <= 0.1F;
        if (!isInRange)
            return Error{Tr::tr("--rate must be a number above 0 and at most 0.1, not %1")
                             .arg(quoted(parser.value("rate")))};
    }
    return recipe;
}

Expected<learning::Schedule> scheduleFrom(const QCommandLineParser &parser)
{
    const auto rounds = integerFrom(parser, "rounds", 1, 1000);
    const auto games = integerFrom(parser, "games", 10, 100'000);
    const auto jobs = jobsFrom(parser);
    for (const auto *number : {&rounds, &games, &jobs}) {
        if (!*number)
            return number->error();
    }
    const auto seed = parseSeed(parser.value("seed"));
    if (!seed)
        return seed.error();
    return learning::Schedule{int(*rounds), int(*games), int(*jobs), *seed};
}

Expected<learning::Network> startingNetworkFrom(const QCommandLineParser &parser,
                                                const learning::Architecture &architecture,
                                                Seed seed)
{
    if (parser.isSet("blank"))
        return learning::Network::random(architecture, Random(seed).branch(0));
    if (!parser.isSet("from"))
        return learning::builtInNetwork(architecture);
    const auto bytes = readFile(parser.value("from"));
    auto network = bytes ? learning::decodeNetwork(*bytes, architecture) : bytes.error();
    if (!network)
        return network.error().at(Tr::tr("cannot open %1").arg(parser.value("from")));
    return network;
}

void printRound(const learning::RoundReport &round, const std::vector<learning::Head> &heads)
{
    QString line = Tr::tr("round %1: %2 new examples; on held-out games")
                       .arg(round.round)
                       .arg(round.newExamples);
    for (std::size_t head = 0; head < heads.size(); ++head) {
        const bool isValue = heads[head].kind == learning::Head::Kind::Value;
        const auto measure =
            isValue ? &learning::Loss::squaredError : &learning::Loss::crossEntropy;
        line +=
            (isValue ? Tr::tr(", %1 squared error %2 → %3") : Tr::tr(", %1 cross-entropy %2 → %3"))
                .arg(heads[head].name)
                .arg(round.lossesBefore[head].*measure, 0, 'f', 4)
                .arg(round.lossesAfter[head].*measure, 0, 'f', 4);
    }
    std::cerr << line.toStdString() << '\n';
}

Status printWeights(const learning::Network &network)
{
    QFile output;
    const Status status = output.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered)
                              ? writeAll(output, learning::encodeNetwork(network))
                              : Error{output.errorString()};
    return status ? Status() : status.error().at(Tr::tr("cannot write the weights"));
}

ExitCode runTrain(const QCommandLineParser &parser)
{
    const auto schedule = scheduleFrom(parser);
    if (!schedule)
        return report(schedule.error(), BadUsage);
    const auto recipe = recipeFrom(parser);
    if (!recipe)
        return report(recipe.error(), BadUsage);
    if (parser.isSet("blank") && parser.isSet("from"))
        return report({Tr::tr("give either --blank or --from")}, BadUsage);
    const bool savesToFile = parser.isSet("out");
    if (!savesToFile && isatty(STDOUT_FILENO) != 0)
        return report({Tr::tr("the weights are binary: give --out FILE, or redirect the output")},
                      BadUsage);
    const auto start = startingNetworkFrom(parser, recipe->architecture, schedule->seed);
    if (!start)
        return report(start.error(), Failure);

    const Status trained = learning::train(
        *start, *recipe, *schedule,
        [&](const learning::RoundReport &round, const learning::Network &network) {
            printRound(round, network.architecture().heads());
            if (savesToFile)
                return writeFile(parser.value("out"), learning::encodeNetwork(network));
            return round.round == schedule->rounds ? printWeights(network) : Status();
        });
    return trained ? Success : report(trained.error(), Failure);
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
