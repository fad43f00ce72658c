#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/games/catalog.h"
#include "model/storage/puzzle_file.h"

namespace tf {

namespace {

void addPuzzlesOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"json", Tr::tr("Print each puzzle whole, as a line of JSON.")},
         {"find", Tr::tr("Find and prove a new set in the bots' games, which takes minutes.")},
         {"seed", Tr::tr("Decides the games that are searched (default 1)."), "N", "1"}});
}

Expected<QList<Puzzle>> findPuzzles(const Game &game, Seed seed)
{
    QList<Puzzle> puzzles = game.puzzler->find(game, seed, showProgress);
    endProgress();
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    for (int number = 0; Puzzle & puzzle : puzzles) {
        puzzle.id += QString("%1").arg(++number, 3, 10, QChar(u'0'));
        if (const Status proven = puzzle.prove(); !proven)
            return proven.error();
    }
    return puzzles;
}

QString puzzleLine(const Puzzle &puzzle)
{
    const Puzzler &puzzler = *puzzle.game->puzzler;
    return QString("%1  %2  %3  %4")
        .arg(puzzle.id, QString::number(puzzle.rating).rightJustified(4),
             puzzler.ideaName(puzzle).leftJustified(22), puzzler.task(puzzle));
}

ExitCode runPuzzles(const QCommandLineParser &parser)
{
    const auto game = builtInGames().find(parser.positionalArguments().first());
    if (!game)
        return report(game.error(), BadUsage);
    if (!(*game)->puzzler)
        return report({Tr::tr("%1 has no puzzles").arg((*game)->title)}, BadUsage);
    const auto seed = parseSeed(parser.value("seed"));
    if (!seed)
        return report(seed.error(), BadUsage);

    const auto puzzles = parser.isSet("find") ? findPuzzles(**game, *seed) : shippedPuzzles(**game);
    if (!puzzles)
        return report(puzzles.error(), Failure);
    for (const Puzzle &puzzle : *puzzles)
        print(parser.isSet("json") ? encodePuzzle(puzzle) : puzzleLine(puzzle));
    return Success;
}

} // namespace

Command puzzlesCommand()
{
    return {.name = "puzzles",
            .synopsis = "GAME [OPTIONS]",
            .summary = Tr::tr("Lists a game's puzzles, or finds new ones."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addPuzzlesOptions,
            .run = runPuzzles};
}

} // namespace tf
