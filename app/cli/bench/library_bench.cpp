#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/library/database.h"
#include "controllers/library/records.h"
#include "controllers/library/result_index.h"
#include "controllers/library/shelf_model.h"
#include "controllers/screen/screen.h"
#include "controllers/session/record_keeper.h"
#include "model/games/catalog.h"
#include "model/storage/folders.h"
#include "model/storage/result_log.h"

namespace tf {

namespace {

/// One game is played, and the library's rows for it are copied with other players and results.
void fillLibrary(int games)
{
    const Game &game = builtInGames().games.first();
    Random random(1);
    Match match(Setup::againstCasual(game, 0));
    while (match.toMove()) {
        [[maybe_unused]] const Status played =
            match.play(match.view(Viewer::spectator())->randomAction(random));
    }
    Status status = shelf::add(match);
    Database library(dataFolder({}).filePath("library.sqlite"), {});
    library.begin();
    for (int number = 2; number <= games && status; ++number) {
        const Game &played = builtInGames().games[number % 3];
        const Player opponent{random.pick(allLevels)};
        const LoggedResult result{{played.id, random.pick(played.schema.presets).id, opponent.id()},
                                  QString::number(number),
                                  random.between(-1, 1),
                                  random.between(10, 99)};
        const QString players = "You, " + opponent.label();
        library.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, '', ?, ?)",
                    {number, result.time.toSecsSinceEpoch(), played.id, result.contest.preset,
                     players, result.utility, result.turns,
                     (players + u' ' + result.contest.preset).toLower()});
        library.run(
            "INSERT INTO saves SELECT ?, randomblob(32), save, NULL FROM saves WHERE id = 1",
            {number});
        status = appendResult(resultsPath(), result);
    }
    library.commit();
}

void readCareers()
{
    for (const Game &game : builtInGames().games)
        records::career(game);
}

void benchLibraryOf(int games)
{
    dataFolder({}).removeRecursively();
    fillLibrary(games);
    const double firstReading = millisecondsOf(readCareers);
    const double reading = millisecondsOf(readCareers);

    Table local(1);
    Screen screen(local);
    const RecordKeeper keeper(local);
    const Setup setup = Setup::againstCasual(builtInGames().games.first(), 0);
    local.start(Match(setup));
    const double finishing = millisecondsOf([&] {
        screen.handle(request::Resign{});
        records::summaryFor(setup, setup.seed);
    });

    ShelfModel shelf(builtInGames());
    double filtering = 0;
    for (int column = 0; column < shelf.columnCount(); ++column) {
        shelf.sort(column, Qt::DescendingOrder);
        filtering = std::max(
            {filtering, millisecondsOf([&] { shelf.search("battleship", 1, "level classic"); }),
             millisecondsOf([&] { shelf.search({}, {}, {}); })});
    }
    print(QString("  %1 %2 %3 %4 %5")
              .arg(*shelf.found() - 1, 7)
              .arg(firstReading, 14, 'f', 1)
              .arg(reading, 11, 'f', 1)
              .arg(finishing, 10, 'f', 1)
              .arg(filtering, 15, 'f', 1));
}

} // namespace

void benchLibrary(const BenchOptions &options)
{
    print("The record and the library, in ms");
    print("    games  first reading  at a start  finishing  slowest filter");
    for (const int games : {100, options.isFull ? 100'000 : 10'000})
        benchLibraryOf(games);
}

} // namespace tf
