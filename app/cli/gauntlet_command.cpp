#include "app/cli/campaign_command.h"
#include "controllers/arena/parallel.h"
#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/base/text.h"
#include "model/games/evopawness/gauntlet/autopilot.h"
#include "model/games/evopawness/gauntlet/story.h"

#include <mutex>

namespace tf {

namespace {

using evopawness::Gift;
using evopawness::Run;
using evopawness::RunCode;

struct GauntletPlan
{
    Level level = Level::Skilled;
    RunCode first;
    int runs = 1;
    int jobs = 1;
};

/// How the runs went in which one side had each gift.
class GiftTally
{
public:
    void add(const Gift &gift, bool isWon)
    {
        ++m_counts[gift.id].first;
        m_counts[gift.id].second += int(isWon);
    }

    QJsonObject toJson() const
    {
        QJsonObject json;
        for (const auto &[id, count] : m_counts.asKeyValueRange())
            json[id] = QJsonObject{{"runs", count.first}, {"won", count.second}};
        return json;
    }

private:
    QMap<QString, std::pair<int, int>> m_counts;
};

void addGauntletOptions(QCommandLineParser &parser)
{
    parser.addOptions(
        {{"seat", Tr::tr("The Gauntlet: the level of the bot that plays (default skilled)."),
          "LEVEL", "skilled"},
         {"runs", Tr::tr("The Gauntlet: how many runs, with seeds that count up (default 1)."), "N",
          "1"},
         {"tier", Tr::tr("The Gauntlet: from 1 to 5 (default 1)."), "N", "1"},
         {"army", Tr::tr("The Gauntlet: the starting army (default levy)."), "ID", "levy"}});
    addJobsOption(parser);
}

Expected<GauntletPlan> gauntletPlanFrom(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() > 1)
        return Error{Tr::tr("the Gauntlet's battles come from a seed, and not from files")};
    const QString seat = parser.value("seat").trimmed();
    const auto player = playerFrom(seat.toInt() > 0 ? "level:" + seat : seat);
    if (!player)
        return player.error();
    if (!player->level())
        return Error{Tr::tr("--seat must be one of the levels, such as casual or level:9")};
    const auto seed = parseSeed(parser.value("seed"));
    if (!seed)
        return seed.error();
    const auto army = evopawness::parseStartingArmy(parser.value("army"));
    if (!army)
        return army.error();
    const auto tier = integerFrom(parser, "tier", 1, evopawness::tierCount);
    const auto runs = integerFrom(parser, "runs", 1, 1'000'000);
    const auto jobs = jobsFrom(parser);
    for (const auto *number : {&tier, &runs, &jobs}) {
        if (!*number)
            return number->error();
    }
    return GauntletPlan{*player->level(), {*seed, int(*tier), *army}, int(*runs), int(*jobs)};
}

QJsonObject runJson(const Run &run)
{
    QJsonArray battles;
    for (const Run::Chapter &chapter : run.chapters()) {
        QJsonObject battle{{"moves", chapter.result.moves}};
        if (chapter.taken) {
            battle["gift"] = chapter.taken->own->id;
            battle["rivalsGift"] = chapter.taken->rivals->id;
        }
        battles << battle;
    }
    return {{"code", run.code().text()}, {"battlesWon", run.battlesWon()}, {"battles", battles}};
}

/// Hands the runs on in order, whichever thread finishes first.
void playRuns(const GauntletPlan &plan, const std::function<void(const Run &)> &take)
{
    std::mutex mutex;
    std::map<int, Run> early;
    int next = 0;
    forEachInParallel(plan.runs, plan.jobs, [&](int number) {
        RunCode code = plan.first;
        code.seed += Seed(number);
        Run run = evopawness::runAs(plan.level, code);
        const std::scoped_lock lock(mutex);
        early.emplace(number, std::move(run));
        for (; early.contains(next); early.erase(next++))
            take(early.at(next));
        return bool(outputStatus());
    });
}

ExitCode runGauntlet(const Game &, const QCommandLineParser &parser)
{
    const auto plan = gauntletPlanFrom(parser);
    if (!plan)
        return report(plan.error(), BadUsage);
    const bool isJson = parser.isSet("json");
    int won = 0;
    GiftTally gifts;
    GiftTally rivalsGifts;
    playRuns(*plan, [&](const Run &run) {
        const bool isWon = run.stage() == Run::Stage::Won;
        won += int(isWon);
        for (const Gift *gift : run.ownGifts())
            gifts.add(*gift, isWon);
        for (const Gift *gift : run.rivalsGifts())
            rivalsGifts.add(*gift, isWon);
        print(isJson ? QString(jsonText(runJson(run)))
                     : run.code().text() + "  " + headlineOf(run));
        if (!isJson && plan->runs == 1)
            print(storyOf(run).join(u'\n'));
    });
    const QJsonObject summary{{"runs", plan->runs},
                              {"won", won},
                              {"tier", plan->first.tier},
                              {"gifts", gifts.toJson()},
                              {"rivalsGifts", rivalsGifts.toJson()}};
    print(isJson ? QString(jsonText(summary))
                 : Tr::tr("Won %1 of %n run(s).", nullptr, plan->runs).arg(won));
    return Success;
}

} // namespace

CampaignCommand gauntletCommand()
{
    return {"evopawness", addGauntletOptions, runGauntlet};
}

} // namespace tf
