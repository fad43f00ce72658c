#include "app/arguments.h"
#include "app/cli/bench/benchmarks.h"
#include "controllers/screen/direct_client.h"
#include "controllers/session/document.h"
#include "model/core/game_adapter.h"
#include "model/games/betelgeuse/betelgeuse.h"
#include "model/games/catalog.h"
#include "model/platform/usage.h"
#include "model/statistics/sample.h"
#include "model/storage/save_file.h"

#include <QCoreApplication>

namespace tf {
namespace {

constexpr int launchesPerTurn = 10;

/// A few of a random star's ships to another random star, which keeps every seat busy and alive.
QString busyAction(const Match &match, Random &random)
{
    const auto seen = match.view(Viewer::spectator());
    const auto &view = ViewOf<betelgeuse::Betelgeuse>::unwrap(*seen);
    const int stars = view.starCount();
    const int first = random.below(stars);
    for (int step = 0; step < stars && view.ordersGiven < launchesPerTurn; ++step) {
        const int from = (first + step) % stars;
        const betelgeuse::SeenStar &star = view.stars[from];
        if (star.owner == view.toMove && star.ships > 0)
            return QString("%1 %2 %3")
                .arg(from + 1)
                .arg((from + random.between(1, stars - 1)) % stars + 1)
                .arg(1 + *star.ships / 20);
    }
    return "end";
}

/// It stops a few turns short, so that more actions can follow.
QByteArray longSave(int turns, Random &random)
{
    const Game &game = **builtInGames().find("betelgeuse");
    const auto rules = game.schema.resolve("skirmish", {{"stars", 200},
                                                        {"players", 8},
                                                        {"width", 40},
                                                        {"height", 30},
                                                        {"layout", "random"},
                                                        {"productionCycle", 1},
                                                        {"defence", 0.9},
                                                        {"startShips", 200},
                                                        {"turnLimit", turns}});
    Match match(Setup::withDefaultSeats(game, *rules, 1));
    while (match.toMove() && (match.length() == 0 || match.lastEntry()->turn < turns - 5)) {
        [[maybe_unused]] const Status played = match.play(busyAction(match, random));
    }
    return encodeMatch(match);
}

void benchLongGame(int turns)
{
    Random random(1);
    const QByteArray bytes = longSave(turns, random);
    Table local(1);
    Screen screen(local);
    DirectClient client(screen);
    Document document(screen);
    const double loading =
        millisecondsOf([&] { document.start(std::move(*decodeMatch(bytes, builtInGames()))); });
    const Match &match = *local.host().match();
    const int loaded = match.length();
    const int lastTurn = match.lastEntry()->turn;

    Sample oneMore;
    while (match.toMove()) {
        const QString action = busyAction(match, random);
        oneMore.add(millisecondsOf([&] { client.submit(request::Play{action}); }));
    }
    print(QString("  %1 %2 %3 %4 %5 %6 %7")
              .arg(lastTurn, 6)
              .arg(loaded, 8)
              .arg(loading, 8, 'f', 0)
              .arg(1000 * loading / loaded, 17, 'f', 1)
              .arg(int(usageOf(QCoreApplication::applicationPid()).peakMiB), 9)
              .arg(oneMore.mean(), 13, 'f', 3)
              .arg(oneMore.largest(), 8, 'f', 1));
}

} // namespace

void benchLongGames(const BenchOptions &)
{
    print("Betelgeuse, 200 stars and 8 players: loading, and one more action with its autosave");
    print("   turns  actions  load ms  µs/action loaded  peak MiB  one more, ms  slowest");
    for (const int turns : {200, 2000})
        benchLongGame(turns);
}

} // namespace tf
