#include "app/cli/bench/benchmarks.h"
#include "app/cli/commands.h"
#include "model/base/text.h"
#include "model/games/battleship/bots/opening_book.h"
#include "model/games/catalog.h"

#include <QTemporaryDir>

namespace tf {
namespace {

struct Benchmark
{
    const char *name;
    void (*run)(const BenchOptions &);
};

/// The long games come first, as they report the process's peak memory.
constexpr std::array benchmarks{Benchmark{"saves", benchLongGames},
                                Benchmark{"evopawness", benchEvoPawness},
                                Benchmark{"battleship", benchBattleship},
                                Benchmark{"stall", benchEventLoop},
                                Benchmark{"review", benchReview},
                                Benchmark{"balance", benchBalance},
                                Benchmark{"network", benchNetwork},
                                Benchmark{"club", benchClub},
                                Benchmark{"start", benchStarts},
                                Benchmark{"levels", benchLevels},
                                Benchmark{"styles", benchStyles},
                                Benchmark{"openings", benchOpenings},
                                Benchmark{"rush", benchRush},
                                Benchmark{"skies", benchSkies},
                                Benchmark{"library", benchLibrary}};

QStringList benchmarkNames()
{
    QStringList names;
    for (const Benchmark &benchmark : benchmarks)
        names << benchmark.name;
    return names;
}

void addBenchOptions(QCommandLineParser &parser)
{
    parser.addOption({"full", Tr::tr("Use large samples, which take minutes.")});
    parser.addOption(
        {"game", Tr::tr("The one game for levels, review and styles to measure."), "GAME"});
    parser.addOption(
        {"games",
         Tr::tr("The sample for battleship, levels, review, styles, openings, rush and skies."),
         "N"});
    addJobsOption(parser);
}

Expected<BenchOptions> benchOptionsFrom(const QCommandLineParser &parser)
{
    constexpr int largestSample = 1'000'000;
    const auto jobs = jobsFrom(parser);
    if (!jobs)
        return jobs.error();
    BenchOptions options{parser.isSet("full"), int(*jobs)};
    if (parser.isSet("game")) {
        const auto game = builtInGames().find(parser.value("game"));
        if (!game)
            return game.error();
        options.game = (*game)->id;
    }
    if (parser.isSet("games")) {
        const auto games = integerFrom(parser, "games", 2, largestSample);
        if (!games)
            return games.error();
        options.games = int(*games);
    }
    return options;
}

ExitCode runBench(const QCommandLineParser &parser)
{
    const auto options = benchOptionsFrom(parser);
    if (!options)
        return report(options.error(), BadUsage);
    const QStringList wanted = parser.positionalArguments();
    for (const QString &name : wanted) {
        if (!benchmarkNames().contains(name))
            return report({Tr::tr("unknown benchmark %1; the benchmarks are %2")
                               .arg(quoted(name), benchmarkNames().join(", "))},
                          BadUsage);
    }
    // Keeps the autosaves of the games played here apart from the user's.
    const QTemporaryDir folder;
    qputenv("XDG_DATA_HOME", QFile::encodeName(folder.path()));
    for (const Benchmark &benchmark : benchmarks) {
        if (!wanted.isEmpty() && !wanted.contains(benchmark.name))
            continue;
        benchmark.run(*options);
        print({});
        if (!outputStatus())
            break;
    }
    return Success;
}

} // namespace

Command benchCommand()
{
    return {.name = "bench",
            .synopsis = u'[' + benchmarkNames().join(u'|') + "]... [OPTIONS]",
            .summary = Tr::tr("Measures speed, memory and strength."),
            .mostWords = int(benchmarks.size()),
            .addOptions = addBenchOptions,
            .run = runBench};
}

Command bookCommand()
{
    return {.name = "book",
            .summary = Tr::tr("Plans Battleship's opening book anew, for developers."),
            .run = [](const QCommandLineParser &) {
                print(battleship::computeOpeningBook());
                return Success;
            }};
}

} // namespace tf
