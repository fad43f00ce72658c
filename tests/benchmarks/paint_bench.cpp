// How long one frame of the largest star map takes to paint, beside an ordinary one.

#include "model/core/sample.h"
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

void measure(WindowDriver &ui, Match match)
{
    const QJsonObject view = viewJson(match);
    ui.controller().start(std::move(match));
    ui.window().resize(1920, 1080);
    QTest::qWait(400);
    QWidget *map = ui.find<BoardView>()->viewport();
    Sample frames;
    for (int frame = 0; frame < 200; ++frame) {
        QElapsedTimer clock;
        clock.start();
        map->repaint();
        frames.add(double(clock.nsecsElapsed()) / 1e6);
    }
    qInfo("%3d stars, %3d fleets, in a window of %d by %d: %5.1f ms a frame, slowest %5.1f",
          int(view["stars"].toArray().size()), int(view["fleets"].toArray().size()),
          ui.window().width(), ui.window().height(), frames.mean(), frames.largest());
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    WindowDriver ui;
    measure(ui, Match(setupOf("betelgeuse")));
    measure(ui, crowdedSky(200, 500));
}
