#include "controllers/arena/resume.h"

#include "controllers/arena/fixture_list.h"
#include "controllers/arena/run_saves.h"
#include "model/base/json.h"
#include "model/base/seed.h"

#include <algorithm>

namespace tf {
namespace {

/// A sheet may be sorted afresh, so named players are known by name, and not by their place.
Status putInOrderOfEntry(ArenaPlan &plan, const QJsonObject &settings)
{
    if (!plan.hasNames())
        return {};
    const QJsonArray ids = settings["seat"].toArray();
    QList<Entrant> left = plan.entrants;
    QList<Entrant> ordered;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const QString name = settings["name"][index].toString();
        auto found = std::ranges::find_if(left, [&](const Entrant &one) {
            return one.name == name && (!name.isEmpty() || plan.idOf(one) == ids[index].toString());
        });
        // One that had no name may have been given one since.
        if (found == left.end() && name.isEmpty())
            found = std::ranges::find(left, ids[index].toString(),
                                      [&](const Entrant &one) { return plan.idOf(one); });
        if (found == left.end())
            return Error{Tr::tr("%1 has played in it, and is no longer among the players")
                             .arg(quoted(name.isEmpty() ? ids[index].toString() : name))};
        ordered << left.takeAt(found - left.begin());
    }
    plan.entrants = ordered + left;
    return {};
}

bool fitsNumbers(const ArenaPlan &plan, qint64 gamesAtEachTable)
{
    return gamesAtEachTable * FixtureList(plan).tables().size() <= ArenaPlan::mostGames;
}

/// The plan as it was for the save with these settings. Nothing if it cannot have been this plan.
std::optional<ArenaPlan> planAsSaved(ArenaPlan plan, const QJsonObject &settings)
{
    const qsizetype count = settings["seat"].toArray().size();
    LateEntry last{std::max(2, plan.seatCount()) - 1, 0};
    if (count <= last.entrantsBefore || count > plan.entrants.size())
        return std::nullopt;
    plan.entrants.resize(count);
    for (const auto &item : settings["lateEntries"].toArray()) {
        const LateEntry entry{item.toArray().at(0).toInt(), item.toArray().at(1).toInt()};
        if (entry.entrantsBefore <= last.entrantsBefore || entry.entrantsBefore >= count
            || entry.gamesBefore < last.gamesBefore
            || entry.gamesBefore % plan.gamesPerObservation() != 0)
            return std::nullopt;
        plan.lateEntries << entry;
        last = entry;
    }
    return fitsNumbers(plan, last.gamesBefore) ? std::optional(plan) : std::nullopt;
}

/// Where the save cannot be of this plan, it leaves that for the comparison of settings to tell.
Status admitLateEntrants(ArenaPlan &plan, const QJsonObject &settings, int lastNumber)
{
    const auto saved = planAsSaved(plan, settings);
    if (!saved)
        return {};
    plan.lateEntries = saved->lateEntries;
    if (saved->entrants.size() == plan.entrants.size())
        return {};
    const qint64 step = plan.gamesPerObservation();
    const qint64 begun = (FixtureList(*saved).fixture(lastNumber).visit / step + 1) * step;
    if (begun <= ArenaPlan::mostGames) {
        const int earlier = plan.lateEntries.isEmpty() ? 0 : plan.lateEntries.last().gamesBefore;
        plan.lateEntries << LateEntry{int(saved->entrants.size()), std::max(earlier, int(begun))};
        if (fitsNumbers(plan, std::max(plan.games, plan.lateEntries.last().gamesBefore)))
            return {};
    }
    return Error{Tr::tr("that is more than %1 games in all").arg(ArenaPlan::mostGames)};
}

} // namespace

Expected<ArenaPlan> planToResume(ArenaPlan plan)
{
    const QList<int> numbers = savedNumbers(plan);
    if (numbers.isEmpty())
        return plan;
    // The last save knows of every late entry that any does.
    const auto settings = settingsOfRun(plan, numbers.last());
    if (!settings)
        return settings.error();
    if (const auto seed = parseSeed(settings->value("seed").toString()); seed && plan.hasDrawnSeed)
        plan.setup.seed = *seed;
    Status status = putInOrderOfEntry(plan, *settings);
    if (status && plan.format != ArenaPlan::Format::OneTable)
        status = admitLateEntrants(plan, *settings, numbers.last());
    if (!status)
        return status.error().at(Tr::tr("cannot resume the run in %1").arg(plan.saveFolder));
    status = checkGameOfRun(plan, FixtureList(plan).fixture(numbers.last()));
    return status ? Expected(plan) : status.error();
}

bool hasNewcomers(const ArenaPlan &plan)
{
    const QList<int> numbers = savedNumbers(plan);
    return !numbers.isEmpty()
           && FixtureList(plan).fixture(numbers.last()).lateEntries < plan.lateEntries.size();
}

} // namespace tf
