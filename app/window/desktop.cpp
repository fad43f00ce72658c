#include "app/window/desktop.h"

#include "model/games/achievement_sets.h"
#include "model/games/catalog.h"

#include <QTimer>

namespace tf {

Desktop::Desktop(const std::function<Seed()> &newSeed, const Preferences &preferences,
                 const QList<GameUi> &uis)
    : profile(builtInGames()), achievements(builtInGames(), builtInAchievements(), profile),
      clubs(builtInGames(), profile), table(newSeed()), screen(table), document(screen),
      client(builtInGames(), screen, document, newSeed), keptGames(builtInGames()),
      recordKeeper(table, document, keptGames, profile), botMemory(builtInGames(), table, profile),
      launcher(builtInGames(), document, client, table.programs(), newSeed), timeline(client),
      advisor(client, newSeed()), review(screen, client, profile), drill(screen, review, advisor),
      habits(builtInGames(), screen, review, profile),
      puzzles(builtInGames(), profile, table, launcher, advisor, newSeed),
      analysis(screen, client, freshSeed()), soundtrack(client, uis, preferences.loudness),
      window(builtInGames(), uis,
             {client, timeline, advisor, review, document, launcher, keptGames, puzzles, analysis,
              drill, habits, profile, clubs, achievements},
             newSeed())
{
    follow(preferences);
    QTimer::singleShot(0, &clubs, &Clubs::load); // Once the window is there to show them.
    QObject::connect(&recordKeeper, &RecordKeeper::aboutToRecord, &achievements,
                     &Achievements::judge);
    QObject::connect(&client, &Session::problemChanged, &window, &MainWindow::setNetworkProblem);
    QObject::connect(&window, &MainWindow::preferencesEdited, [this](const Preferences &edited) {
        edited.save();
        applyTheme(themeOf(edited));
        follow(edited);
    });
}

Desktop::~Desktop()
{
    // Whatever is not stored by then keeps its autosave.
    profile.waitUntilStored(std::chrono::seconds(1));
}

void Desktop::follow(const Preferences &preferences)
{
    setPace(preferences.pace);
    botMemory.setEnabled(preferences.botsRemember);
    soundtrack.setLoudness(preferences.loudness);
    window.showPreferences(preferences);
}

void Desktop::setPace(Pace pace)
{
    table.autoplay().setPace(pace);
    advisor.setPace(pace);
    review.setPace(pace);
    habits.setPace(pace);
}

} // namespace tf
