#include "app/window/desktop.h"

#include "app/window/game_uis.h"
#include "controllers/session/roaming_client.h"
#include "model/games/catalog.h"

namespace tf {

Desktop::Desktop(const std::function<Seed()> &newSeed, const Connect &connect)
    : profile(builtInGames()), game(newSeed()), document(game),
      network(builtInGames(), document, newSeed),
      client(connect ? connect(game) : std::make_unique<RoamingClient>(game, network)),
      recordKeeper(game, profile),
      launcher(builtInGames(), document, network, game.programs(), *client, newSeed),
      timeline(*client), advisor(*client, newSeed()), review(game, *client, profile),
      drill(game, review, advisor),
      puzzles(builtInGames(), profile, game.host(), launcher, advisor),
      analysis(game, *client, freshSeed()), keptGames(builtInGames()),
      soundtrack(*client, builtInGameUis(), Preferences::load().loudness),
      window(builtInGames(), builtInGameUis(),
             {*client, timeline, advisor, review, document, launcher, keptGames, network, puzzles,
              analysis, drill, profile},
             newSeed())
{
    setPace(Preferences::load().pace);
    QObject::connect(&window, &MainWindow::preferencesEdited, [this](const Preferences &edited) {
        edited.save();
        applyTheme(themeOf(edited));
        setPace(edited.pace);
        soundtrack.setLoudness(edited.loudness);
    });
}

void Desktop::setPace(Pace pace)
{
    game.autoplay().setPace(pace);
    network.setPace(pace);
    advisor.setPace(pace);
    review.setPace(pace);
}

} // namespace tf
