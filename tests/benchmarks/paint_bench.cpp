// Times the window on the largest star map and in a very long game, each beside an ordinary one.

#include "model/statistics/sample.h"
#include "tests/support/window_driver.h"
#include "views/board/board_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>

using namespace tf;
using namespace tf::test;

namespace {

/// Eight players spread out for a while, and then launch until so many fleets are in flight.
Match crowdedSky(int stars, int fleets)
{
    Match match(setupOf("betelgeuse", {{"stars", stars},
                                       {"players", 8},
                                       {"width", 48},
                                       {"height", 28},
                                       {"startShips", 999},
                                       {"productionCycle", 1}}));
    Random random(1);
    const auto tryLaunch = [&](int ships) {
        return bool(match.play(QString("%1 %2 %3")
                                   .arg(random.between(1, stars))
                                   .arg(random.between(1, stars))
                                   .arg(ships)));
    };
    while (match.length() == 0 || match.lastEntry()->turn < 30) {
        for (int attempt = 0; attempt < 2 * stars; ++attempt)
            tryLaunch(random.chance(0.2) ? 150 : 2);
        [[maybe_unused]] const Status ended = match.play("end");
    }
    for (auto flying = viewJson(match).value("fleets").toArray().size(); flying < fleets;)
        flying += int(tryLaunch(1));
    return match;
}

template <class Work>
Sample timesOf(Work work)
{
    Sample times;
    for (int run = 0; run < 200; ++run) {
        QElapsedTimer clock;
        clock.start();
        work();
        times.add(double(clock.nsecsElapsed()) / 1e6);
    }
    return times;
}

void measureFrame(WindowDriver &ui, Match match)
{
    const QJsonObject view = viewJson(match);
    ui.start(std::move(match));
    ui.window().resize(1920, 1080);
    QTest::qWait(400);
    QWidget *map = ui.find<BoardView>()->viewport();
    const Sample frames = timesOf([map] { map->repaint(); });
    qInfo("%3d stars, %3d fleets, in a window of %d by %d: %5.1f ms a frame, slowest %5.1f",
          int(view["stars"].toArray().size()), int(view["fleets"].toArray().size()),
          ui.window().width(), ui.window().height(), frames.mean(), frames.largest());
    const auto *board = ui.find<BoardView>();
    ui.hoverScene(board->mapToScene(board->areaOf(0).center().toPoint()));
    QTest::qWait(400);
    const Sample dimmed = timesOf([map] { map->repaint(); });
    qInfo("    while a star is pointed at: %5.1f ms a frame, slowest %5.1f", dimmed.mean(),
          dimmed.largest());
}

/// With the history, the timeline and the autosave following.
void measureAction(WindowDriver &ui, int length)
{
    Match match(
        setupOf("betelgeuse", {{"turnLimit", 2000}, {"productionCycle", 20}, {"defence", 0.95}}));
    const auto next = [](const Match &played) {
        return played.length() % 100 == 99 ? QString("end")
                                           : QString("rally %1 3").arg(*played.toMove() + 1);
    };
    while (match.length() < length && match.play(next(match))) {
    }
    ui.start(std::move(match));
    QTest::qWait(400);
    const Sample actions = timesOf([&] {
        ui.client().submit(request::Play{next(ui.match())});
        QCoreApplication::processEvents();
    });
    qInfo("after %6d actions, one more and its repaint: %5.1f ms, slowest %5.1f", length,
          actions.mean(), actions.largest());
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    WindowDriver ui;
    measureFrame(ui, Match(setupOf("betelgeuse")));
    measureFrame(ui, crowdedSky(200, 500));
    measureAction(ui, 100);
    measureAction(ui, 100'000);
}
