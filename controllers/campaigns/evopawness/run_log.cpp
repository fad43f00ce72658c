#include "controllers/campaigns/evopawness/run_log.h"

#include "controllers/profile/profile.h"

namespace tf::evopawness {
namespace {

constexpr auto runPrefix = "gauntlet/run/";
constexpr auto victoryPrefix = "gauntlet/won/";

QString battleId(const RunLog::Entry &entry, const Run &run)
{
    return QString("gauntlet-%1-%2").arg(entry.id).arg(run.chapters().size() + 1);
}

QString choicePrefix(const RunLog::Entry &entry, const Run &run)
{
    return QString("gauntlet/pair/%1/%2/").arg(entry.id).arg(run.chapters().size());
}

std::optional<BattleResult> resultIn(const QString &name)
{
    return BattleResult::parse(name.section(u'/', 1));
}

std::optional<GiftPair> pairIn(const QString &name)
{
    const GiftPair pair{giftNamed(name.section(u'/', 0, 0)), giftNamed(name.section(u'/', 1))};
    return pair.own && pair.rivals ? std::optional(pair) : std::nullopt;
}

/// Two windows or two machines may each have added one. The first stands.
template <class Value>
std::optional<Value> earliest(const QMap<QString, QDateTime> &milestones,
                              std::optional<Value> (*read)(const QString &))
{
    QStringList names = milestones.keys();
    std::ranges::stable_sort(names, {}, [&](const QString &name) { return milestones[name]; });
    for (const QString &name : std::as_const(names)) {
        if (auto value = read(name))
            return value;
    }
    return std::nullopt;
}

} // namespace

QList<RunLog::Entry> RunLog::entries() const
{
    QList<Entry> all;
    for (const QString &name : m_profile.milestones(runPrefix).keys()) {
        const uint number = name.section(u'/', 0, 0).toUInt();
        if (const auto code = RunCode::parse(name.section(u'/', 1)); code && number > 0)
            all << Entry{QString::number(number), *code};
    }
    std::ranges::stable_sort(all, {}, [](const Entry &entry) { return entry.id.toUInt(); });
    return all;
}

Run RunLog::runOf(const Entry &entry) const
{
    Run run(entry.code);
    while (!run.isOver()) {
        if (run.stage() == Run::Stage::Offer) {
            const auto pair = earliest(m_profile.milestones(choicePrefix(entry, run)), pairIn);
            if (!pair)
                break;
            run.take(*pair);
        }
        const Mission battle{.id = battleId(entry, run), .game = &m_game};
        const auto result = earliest(m_profile.milestones(battle.milestonePrefix()), resultIn);
        if (!result)
            break;
        run.finishBattle(*result);
    }
    return run;
}

std::optional<RunLog::Entry> RunLog::current() const
{
    const QList<Entry> all = entries();
    if (all.isEmpty() || m_profile.hasMilestone(puttingAway(all.last())))
        return std::nullopt;
    return all.last();
}

int RunLog::bestTier(std::optional<int> army) const
{
    int best = 0;
    for (const QString &name : m_profile.milestones(victoryPrefix).keys()) {
        if (!army || name.section(u'/', 1) == startingArmies().at(*army).id)
            best = std::clamp(name.section(u'/', 0, 0).toInt(), best, tierCount);
    }
    return best;
}

Mission RunLog::nextMission(const Entry &entry, const Run &run) const
{
    return run.battle().mission(m_game, battleId(entry, run));
}

/// Its id is the time, so that two machines' runs do not mix, and is the highest yet even if the
/// clock has been set back.
QString RunLog::beginning(const RunCode &code) const
{
    const QList<Entry> all = entries();
    const qint64 id = std::max(QDateTime::currentSecsSinceEpoch(),
                               all.isEmpty() ? 1 : all.last().id.toLongLong() + 1);
    return runPrefix + QString("%1/%2").arg(id).arg(code.text());
}

QString RunLog::choice(const Entry &entry, const Run &run, const GiftPair &pair)
{
    return choicePrefix(entry, run) + pair.own->id + u'/' + pair.rivals->id;
}

QString RunLog::victory(const RunCode &code)
{
    return victoryPrefix + QString("%1/%2").arg(code.tier).arg(startingArmies().at(code.army).id);
}

QString RunLog::puttingAway(const Entry &entry)
{
    return "gauntlet/away/" + entry.id;
}

} // namespace tf::evopawness
