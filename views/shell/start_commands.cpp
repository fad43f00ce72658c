#include "views/shell/start_commands.h"

#include "views/shell/commands.h"
#include "views/shell/setup_prompts.h"
#include "views/shell/stage.h"
#include "views/start/start_page.h"

#include <QAction>

namespace tf {

void connectStartPage(Stage &stage, const Commands &commands, Launcher &launcher,
                      SetupPrompts &setups)
{
    const StartPage *start = &stage.startPage();
    QObject::connect(start, &StartPage::playRequested, &launcher, &Launcher::startQuickly);
    QObject::connect(start, &StartPage::learnRequested, &launcher, &Launcher::startTutorial);
    QObject::connect(start, &StartPage::resumeRequested, &launcher, &Launcher::resume);
    QObject::connect(start, &StartPage::fileChosen, &launcher, &Launcher::open);
    QObject::connect(start, &StartPage::campaignRequested, &stage, &Stage::showCampaign);
    QObject::connect(start, &StartPage::setupRequested, &setups,
                     [&launcher, &setups](const Game &game) {
                         setups.showSetupDialog(launcher.draftFor(game));
                     });
    for (const auto &[signal, action] :
         {std::pair(&StartPage::hostRequested, commands.host),
          std::pair(&StartPage::joinRequested, commands.join),
          std::pair(&StartPage::recordRequested, commands.record),
          std::pair(&StartPage::achievementsRequested, commands.achievements),
          std::pair(&StartPage::libraryRequested, commands.library),
          std::pair(&StartPage::openRequested, commands.open)})
        QObject::connect(start, signal, action, &QAction::trigger);
}

void addCampaignCommands(const Catalog &catalog, const QList<GameUi> &uis, Commands &commands,
                         Stage &stage)
{
    for (const GameUi &ui : uis) {
        if (!ui.campaign)
            continue;
        const Game &game = **catalog.find(ui.gameId);
        QObject::connect(commands.addCampaign(game.id, ui.campaign->title), &QAction::triggered,
                         &stage, [&stage, &game] { stage.showCampaign(game); });
    }
}

} // namespace tf
