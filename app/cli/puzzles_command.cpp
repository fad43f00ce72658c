#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/core/encoding.h"
#include "model/core/start.h"
#include "model/games/catalog.h"
#include "model/storage/puzzle_file.h"

#include <QRegularExpression>

namespace tf {

namespace {

constexpr int mostPuzzlesAtOnce = 10'000;

void addPuzzlesOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"json", Tr::tr("Print each puzzle whole, as a line of JSON.")},
         {"compact", Tr::tr("Print each as the program keeps it, without whatever is as usual.")},
         {"theme", Tr::tr("Only those with this theme, such as fork."), "ID"},
         {"id", Tr::tr("Only the puzzle with this id, such as e042 or hard-4821."), "ID"},
         {"make", Tr::tr("Make new ones: easy, medium, hard or expert (Battleship)."),
          "DIFFICULTY"},
         {"count", Tr::tr("How many to make (default 1)."), "N", "1"},
         {"prove", Tr::tr("Prove each, and fail if one does not hold.")},
         {"find", Tr::tr("Find and prove a new set in the bots' games, which takes minutes.")},
         {"more", Tr::tr("Find so many to add to the built-in ones (EvoPawness)."), "N"},
         {"seed",
          Tr::tr("Decides the games that are searched (default 1), or the puzzles that are made."),
          "N", "1"}});
}

Expected<int> puzzleCount(const QCommandLineParser &parser, const QString &option)
{
    const int count = parser.value(option).toInt();
    if (count >= 1 && count <= mostPuzzlesAtOnce)
        return count;
    return Error{
        Tr::tr("--%1 takes a whole number from 1 to %2, not %3")
            .arg(option, QString::number(mostPuzzlesAtOnce), quoted(parser.value(option)))};
}

/// Those after the known ones are put in order of rating, and numbered on.
QList<Puzzle> numberedPuzzles(QList<Puzzle> puzzles, qsizetype known)
{
    endProgress();
    std::ranges::stable_sort(puzzles.begin() + known, puzzles.end(), {}, &Puzzle::rating);
    for (qsizetype index = known; index < puzzles.size(); ++index) {
        Puzzle &puzzle = puzzles[index];
        puzzle.id += QString("%1").arg(index + 1, 3, 10, QChar(u'0'));
        if (puzzle.themes.isEmpty())
            puzzle.themes = themesTaughtBy(*puzzle.game, puzzle.idea);
    }
    return puzzles;
}

Expected<QList<Puzzle>> morePuzzles(const Game &game, const QCommandLineParser &parser, Seed seed)
{
    const auto count = puzzleCount(parser, "more");
    if (!count)
        return count.error();
    const QList<Puzzle> known = shippedPuzzles(game);
    const QList<Puzzle> all = game.puzzler->findMore(game, known, *count, seed, showProgress);
    if (all.isEmpty())
        return Error{Tr::tr("%1's puzzles cannot be added to; try --find").arg(game.title)};
    return numberedPuzzles(all, known.size());
}

Expected<QList<Puzzle>> madePuzzles(const Game &game, const QCommandLineParser &parser, Seed seed)
{
    const QList<Difficulty> all = game.puzzler->difficulties();
    if (all.isEmpty())
        return Error{Tr::tr("%1's puzzles are not made on demand").arg(game.title)};
    const auto difficulty = std::ranges::find(all, parser.value("make").toLower(), &Difficulty::id);
    if (difficulty == all.end()) {
        QStringList ids;
        for (const Difficulty &each : all)
            ids << each.id;
        return Error{Tr::tr("there is no difficulty %1; choose from %2")
                         .arg(quoted(parser.value("make")), ids.join(", "))};
    }
    const auto count = puzzleCount(parser, "count");
    if (!count)
        return count.error();
    QList<Puzzle> puzzles;
    for (int made = 0; made < *count; ++made)
        puzzles << *composePuzzle(game, difficulty->puzzleId(seed + made));
    return puzzles;
}

Expected<QList<Puzzle>> chosenPuzzles(const Game &game, const QCommandLineParser &parser)
{
    const QStringList sources{"id", "make", "find", "more"};
    if (std::ranges::count_if(sources, [&](const QString &name) { return parser.isSet(name); }) > 1)
        return Error{Tr::tr("give only one of --id, --make, --find and --more")};
    if (parser.isSet("count") && !parser.isSet("make"))
        return Error{Tr::tr("--count needs --make")};
    const auto seed = parseSeed(parser.value("seed"));
    if (!seed)
        return seed.error();
    if (parser.isSet("find"))
        return numberedPuzzles(game.puzzler->find(game, *seed, showProgress), 0);
    if (parser.isSet("more"))
        return morePuzzles(game, parser, *seed);
    if (parser.isSet("make"))
        return madePuzzles(game, parser, parser.isSet("seed") ? *seed : freshSeed());
    if (!parser.isSet("id"))
        return shippedPuzzles(game);
    const auto puzzle = findPuzzle(game, shippedPuzzles(game), parser.value("id"));
    return puzzle ? Expected(QList{*puzzle}) : puzzle.error();
}

Status keepTheme(QList<Puzzle> &puzzles, const Game &game, const QString &theme)
{
    QStringList ids;
    for (const Idea &idea : game.coach->ideas())
        ids << idea.id;
    const qsizetype index = ids.indexOf(QRegularExpression(
        QRegularExpression::escape(theme), QRegularExpression::CaseInsensitiveOption));
    if (index < 0)
        return Error{
            Tr::tr("there is no theme %1; choose from %2").arg(quoted(theme), ids.join(", "))};
    puzzles.removeIf([&](const Puzzle &puzzle) { return !puzzle.shows(ids[index]); });
    return {};
}

Status proveAll(const QList<Puzzle> &puzzles)
{
    Status status;
    for (int done = 0; done < puzzles.size() && status; ++done) {
        showProgress(done, int(puzzles.size()));
        status = puzzles[done].prove();
    }
    endProgress();
    return status;
}

QString puzzleLine(const Puzzle &puzzle)
{
    const Puzzler &puzzler = puzzle.puzzler();
    return QString("%1  %2  %3  %4 %5")
        .arg(puzzle.id.leftJustified(5), QString::number(puzzle.rating).rightJustified(4),
             puzzler.ideaName(puzzle).leftJustified(24), puzzler.task(puzzle),
             puzzler.variation(puzzle))
        .trimmed();
}

QString puzzleDiagram(const Puzzle &puzzle)
{
    const auto position = Start::read(*puzzle.game, puzzle.rules, puzzle.start)->deal(puzzle.seed);
    return puzzle.game->encodings.front()(puzzle.rules)
        ->diagram(*position->view(Viewer::atSeat(puzzle.seat())));
}

void printPuzzle(const Puzzle &puzzle, const QCommandLineParser &parser)
{
    if (parser.isSet("compact"))
        print(encodeCompactPuzzle(puzzle));
    else if (parser.isSet("json"))
        print(encodePuzzle(puzzle));
    else if (parser.isSet("id") || parser.isSet("make"))
        print(puzzleLine(puzzle) + u'\n' + puzzleDiagram(puzzle));
    else
        print(puzzleLine(puzzle));
}

ExitCode runPuzzles(const QCommandLineParser &parser)
{
    const auto game = builtInGames().find(parser.positionalArguments().first());
    if (!game)
        return report(game.error(), BadUsage);
    if (!(*game)->puzzler)
        return report({Tr::tr("%1 has no puzzles").arg((*game)->title)}, BadUsage);
    auto puzzles = chosenPuzzles(**game, parser);
    if (!puzzles)
        return report(puzzles.error(), BadUsage);
    if (parser.isSet("theme")) {
        if (const Status known = keepTheme(*puzzles, **game, parser.value("theme")); !known)
            return report(known.error(), BadUsage);
    }
    if (parser.isSet("prove") || parser.isSet("find") || parser.isSet("more")) {
        if (const Status proven = proveAll(*puzzles); !proven)
            return report(proven.error(), Failure);
    }

    if (parser.isSet("prove") && !parser.isSet("json") && !parser.isSet("compact")) {
        print(Tr::tr("Proved %n puzzle(s).", nullptr, int(puzzles->size())));
        return Success;
    }
    for (const Puzzle &puzzle : std::as_const(*puzzles))
        printPuzzle(puzzle, parser);
    return Success;
}

} // namespace

Command puzzlesCommand()
{
    return {.name = "puzzles",
            .synopsis = "GAME [OPTIONS]",
            .summary = Tr::tr("Lists or proves a game's puzzles, or makes new ones."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addPuzzlesOptions,
            .run = runPuzzles};
}

} // namespace tf
