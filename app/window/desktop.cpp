#include "app/window/desktop.h"

#include "app/window/game_uis.h"
#include "model/games/catalog.h"

namespace tf {

Desktop::Desktop(const std::function<Seed()> &newSeed)
    : table(newSeed()), screen(table), document(screen),
      client(builtInGames(), screen, document, newSeed), recordKeeper(table),
      launcher(builtInGames(), document, client, table.programs(), newSeed), timeline(client),
      advisor(client, newSeed()), review(screen, client), drill(screen, review, advisor),
      puzzles(builtInGames(), table, launcher, advisor), analysis(screen, client, freshSeed()),
      keptGames(builtInGames()), soundtrack(client, builtInGameUis(), Preferences::load().loudness),
      window(builtInGames(), builtInGameUis(),
             {client, timeline, advisor, review, document, launcher, keptGames, puzzles, analysis,
              drill},
             newSeed())
{
    setPace(Preferences::load().pace);
    QObject::connect(&recordKeeper, &RecordKeeper::problemChanged, &window,
                     &MainWindow::setRecordProblem);
    QObject::connect(&client, &Session::problemChanged, &window, &MainWindow::setNetworkProblem);
    QObject::connect(&window, &MainWindow::preferencesEdited, [this](const Preferences &edited) {
        edited.save();
        applyTheme(themeOf(edited));
        setPace(edited.pace);
        soundtrack.setLoudness(edited.loudness);
    });
}

void Desktop::setPace(Pace pace)
{
    table.autoplay().setPace(pace);
    advisor.setPace(pace);
    review.setPace(pace);
}

} // namespace tf
