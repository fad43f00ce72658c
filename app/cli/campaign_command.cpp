#include "app/cli/campaign_command.h"

#include "app/cli/commands.h"
#include "model/base/text.h"
#include "model/games/catalog.h"

#include <limits>

namespace tf {

namespace {

QList<CampaignCommand> campaignCommands()
{
    return {gauntletCommand(), missionsCommand("betelgeuse")};
}

void addCampaignOptions(QCommandLineParser &parser)
{
    parser.addOptions({{"json", Tr::tr("Print lines of JSON.")},
                       {"seed", Tr::tr("Decides what is left to chance (default 1)."), "N", "1"}});
    for (const CampaignCommand &command : campaignCommands())
        command.addOptions(parser);
}

ExitCode runCampaign(const QCommandLineParser &parser)
{
    const auto game = builtInGames().find(parser.positionalArguments().first());
    if (!game)
        return report(game.error(), BadUsage);
    for (const CampaignCommand &command : campaignCommands()) {
        if (command.gameId == (*game)->id)
            return command.run(**game, parser);
    }
    return report({Tr::tr("%1 has no campaign").arg((*game)->title)}, BadUsage);
}

} // namespace

Command campaignCommand()
{
    return {.name = "campaign",
            .synopsis = "GAME [FILE...] [OPTIONS]",
            .summary = Tr::tr("Lists, proves or plays a game's missions."),
            .fewestWords = 1,
            .mostWords = std::numeric_limits<int>::max(),
            .addOptions = addCampaignOptions,
            .run = runCampaign};
}

} // namespace tf
