#include "app/cli/campaign_command.h"
#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/games/catalog.h"
#include "model/match/attempt.h"
#include "model/storage/files.h"
#include "model/storage/mission_file.h"

namespace tf {

namespace {

void addMissionOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"prove",
          Tr::tr("Check that each solution wins the best medal, and waiting does not win.")},
         {"solve", Tr::tr("Search for each solution anew, and prove it.")},
         {"attempts", Tr::tr("How many that search may make (default 20000)."), "N", "20000"},
         {"write", Tr::tr("Store each new solution that wins in its FILE.")}});
}

Expected<QList<Mission>> missionsIn(const QStringList &paths, const Game &game)
{
    QList<Mission> missions;
    for (const QString &path : paths) {
        Warnings warnings;
        const auto mission = loadMission(path, builtInGames(), &warnings);
        printWarnings(warnings);
        if (!mission)
            return mission.error();
        if (mission->game != &game)
            return Error{
                Tr::tr("this is a mission of %1, not of %2").arg(mission->game->title, game.title)}
                .at(path);
        missions << *mission;
    }
    return missions;
}

/// What the solution comes to, if it is all that it should be.
Expected<QString> proofOf(const Mission &mission)
{
    if (verdictOfWaiting(mission).state == Verdict::State::Solved)
        return Error{Tr::tr("just waiting wins")};
    const auto verdict = verdictOfSolution(mission);
    if (!verdict)
        return verdict.error().at("solution");
    if (verdict->state != Verdict::State::Solved)
        return Error{Tr::tr("the solution does not win. %1").arg(verdict->why)};
    if (verdict->medal < mission.game->campaign->medals(mission).size())
        return Error{Tr::tr("the solution wins only %1. %2")
                         .arg(medalName(verdict->medal).toLower(), verdict->why)};
    return verdict->why;
}

Status storeIfWon(const Mission &mission, const QString &path)
{
    const auto verdict = verdictOfSolution(mission);
    return verdict && verdict->state == Verdict::State::Solved
               ? writeFile(path, encodeMission(mission))
               : Status();
}

ExitCode printMission(const Mission &mission, const QCommandLineParser &parser)
{
    const auto remark = parser.isSet("prove") || parser.isSet("solve")
                            ? proofOf(mission)
                            : Expected(mission.game->campaign->task(mission));
    if (!remark)
        return report(remark.error().at(mission.id), Failure);
    print(parser.isSet("json") ? QString::fromUtf8(jsonText(missionJson(mission)))
                               : QString("%1  %2  %3")
                                     .arg(mission.chapter.leftJustified(14),
                                          mission.title.leftJustified(22), *remark));
    return Success;
}

ExitCode runMissions(const Game &game, const QCommandLineParser &parser)
{
    constexpr qint64 mostAttempts = 100'000'000;
    const QStringList paths = parser.positionalArguments().sliced(1);
    const auto seed = parseSeed(parser.value("seed"));
    const auto attempts = integerFrom(parser, "attempts", 1, mostAttempts);
    if (!seed || !attempts)
        return report(seed ? attempts.error() : seed.error(), BadUsage);
    if (parser.isSet("write") && (paths.isEmpty() || !parser.isSet("solve")))
        return report({Tr::tr("--write needs --solve and a FILE")}, BadUsage);
    auto missions = paths.isEmpty() ? Expected(shippedMissions(game)) : missionsIn(paths, game);
    if (!missions)
        return report(missions.error(), Failure);

    ExitCode code = Success;
    for (int index = 0; index < missions->size(); ++index) {
        Mission &mission = (*missions)[index];
        if (parser.isSet("solve"))
            mission.solution = game.campaign->solve(mission, *seed, int(*attempts));
        if (const Status stored =
                parser.isSet("write") ? storeIfWon(mission, paths[index]) : Status();
            !stored)
            return report(stored.error(), Failure);
        if (printMission(mission, parser) != Success)
            code = Failure;
    }
    return code;
}

} // namespace

CampaignCommand missionsCommand(const QString &gameId)
{
    return {gameId, addMissionOptions, runMissions};
}

} // namespace tf
