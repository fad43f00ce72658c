#include "app/cli/commands.h"
#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/catalog.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/perft.h"
#include "model/match/match.h"

namespace tf {
namespace {

constexpr int deepestPerft = 1000;

Expected<Match> matchFrom(const QCommandLineParser &parser)
{
    const auto setup = gameFrom(parser, parser.positionalArguments().first());
    if (!setup)
        return setup.error();
    if (setup->game->id != "evopawness")
        return Error{Tr::tr("perft counts evopawness alone")};
    if (setup->rules.choice("runes") == "random")
        return Error{Tr::tr(
            "perft cannot count with random runes; add --set runes=fixed or --set runes=off")};

    Match match(*setup);
    for (const QString &action :
         parser.value("after").simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (const Status played = match.play(action); !played)
            return played.error().at(
                Tr::tr("action %1, %2").arg(match.length() + 1).arg(quoted(action)));
    }
    return match;
}

ExitCode runPerft(const QCommandLineParser &parser)
{
    const auto depth = integerFrom(parser, "depth", 0, deepestPerft);
    if (!depth)
        return report(depth.error(), BadUsage);
    const auto match = matchFrom(parser);
    if (!match)
        return report(match.error(), BadUsage);

    const auto view = match->view(Viewer::spectator());
    const auto &[rules, board] = ViewOf<evopawness::EvoPawness>::unwrap(*view);
    // A resignation ends the game without showing on the board.
    const bool hasNoSequence = match->outcome() && *depth > 0;
    print(QString::number(hasNoSequence ? 0 : evopawness::perft(board, rules, int(*depth))));
    return Success;
}

void addPerftOptions(QCommandLineParser &parser)
{
    parser.addOption({"depth", Tr::tr("The length of the sequences to count."), "N"});
    parser.addOption({"after", Tr::tr("Actions to play first, separated by spaces."), "ACTIONS"});
    addRuleOptions(parser);
}

} // namespace

Command perftCommand()
{
    return {.name = "perft",
            .synopsis = "evopawness --depth N [OPTIONS]",
            .summary = Tr::tr("Counts the sequences of exactly N actions."),
            .fewestWords = 1,
            .mostWords = 1,
            .addOptions = addPerftOptions,
            .run = runPerft};
}

} // namespace tf
