#include "app/cli/bench/benchmarks.h"
#include "app/cli/commands.h"
#include "model/core/text.h"
#include "model/games/battleship/opening_book.h"

namespace tf {
namespace {

void addBenchOptions(QCommandLineParser &parser)
{
    parser.addOption({"full", Tr::tr("Use large samples, which take minutes.")});
    addJobsOption(parser);
}

ExitCode runBench(const QCommandLineParser &parser)
{
    const auto jobs = jobsFrom(parser);
    if (!jobs)
        return report(jobs.error(), BadUsage);
    benchBattleship({parser.isSet("full"), int(*jobs)});
    return Success;
}

} // namespace

Command benchCommand()
{
    return {.name = "bench",
            .synopsis = "[OPTIONS]",
            .summary = Tr::tr("Measures the bots."),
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
