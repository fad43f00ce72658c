#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/profile/library_model.h"
#include "controllers/profile/profile_files.h"
#include "controllers/profile/records.h"
#include "model/games/catalog.h"
#include "model/storage/folders.h"
#include "model/storage/save_file.h"

#include <QEventLoop>

namespace tf {

namespace {

Match randomFinishedGame(Seed seed)
{
    Random random(1);
    Match match(Setup::againstCasual(builtInGames().games.first(), seed));
    while (match.toMove()) {
        [[maybe_unused]] const Status played =
            match.play(match.view(Viewer::spectator())->randomAction(random));
    }
    return match;
}

/// One game is played, and its save is kept again and again with other players and results.
void fillProfile(ProfileStore &store, int games)
{
    const QByteArray save = qCompress(encodeMatch(randomFinishedGame(0)));
    Random random(1);
    for (int number = 1; number <= games; ++number) {
        const Game &game = builtInGames().games[number % 3];
        const Level level = random.pick(allLevels);
        const QByteArray key = QByteArray::number(number).rightJustified(32);
        const LoggedResult result{{game.id, random.pick(game.schema.presets).id, levelId(level)},
                                  QString::number(number),
                                  random.between(-1, 1),
                                  random.between(10, 99)};
        records::add(store, key, result,
                     Stakes{int(level), double(game.cast.at(level).rating), 1000});
        library::add(store,
                     {key, result.time, game.id, result.contest.preset,
                      "You, " + game.cast.labelOf(level), result.utility, QString(), result.turns},
                     save);
    }
}

template <class Sender, class Work>
double millisecondsUntil(Sender &sender, void (Sender::*signal)(), Work work)
{
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, &QEventLoop::quit);
    return millisecondsOf([&] {
        work();
        loop.exec();
    });
}

/// The GUI thread's share, and then the time until it is on the disk and the banner has its lines.
std::pair<double, double> timeFinishing(Profile &profile)
{
    const Match match = randomFinishedGame(Seed{1} << 40);
    const Setup &setup = match.setup();
    const double asking = millisecondsOf([&] {
        profile.addResult(setup, -1, 10, false);
        profile.addGame(match);
        profile.read(
            &profile,
            [&](ProfileStore &store) { return records::summaryFor(store, setup, setup.seed); },
            [](const Expected<QString> &) {});
    });
    return {asking,
            asking + millisecondsOf([&] { profile.waitUntilStored(std::chrono::minutes(1)); })};
}

double timeSlowestFilter(LibraryModel &model)
{
    const auto timeOf = [&](auto work) {
        return millisecondsUntil(model, &LibraryModel::loaded, work);
    };
    double slowest = 0;
    for (int column = 0; column < model.columnCount(); ++column) {
        timeOf([&] { model.sort(column, Qt::DescendingOrder); });
        slowest =
            std::max({slowest, timeOf([&] { model.search("battleship", 1, "level classic"); }),
                      timeOf([&] { model.search({}, {}, {}); })});
    }
    return slowest;
}

void benchLibraryOf(int games)
{
    dataFolder({}).removeRecursively();
    const Status filled = ProfileFiles(builtInGames(), {}).write([&](ProfileStore &store) {
        fillProfile(store, games);
    });
    if (!filled) {
        report(filled.error(), Failure);
        return;
    }
    std::optional<Profile> profile;
    double reading = millisecondsOf([&] { profile.emplace(builtInGames()); });
    reading += millisecondsUntil(*profile, &Profile::changed, [] {});
    const double checking = millisecondsUntil(*profile, &Profile::changed, [] {});
    const auto [finishing, storing] = timeFinishing(*profile);
    LibraryModel model(builtInGames(), *profile);
    const double filtering = timeSlowestFilter(model);
    print(QString("  %1 %2 %3 %4 %5 %6")
              .arg(*model.found() - 1, 7)
              .arg(reading, 11, 'f', 1)
              .arg(checking, 16, 'f', 1)
              .arg(finishing, 10, 'f', 1)
              .arg(storing, 13, 'f', 1)
              .arg(filtering, 15, 'f', 1));
}

} // namespace

void benchLibrary(const BenchOptions &options)
{
    print("The profile, in ms. Only finishing is on the GUI thread");
    print("    games  at a start  checking it all  finishing  until stored  slowest filter");
    for (const int games : {100, options.isFull ? 100'000 : 10'000})
        benchLibraryOf(games);
}

} // namespace tf
