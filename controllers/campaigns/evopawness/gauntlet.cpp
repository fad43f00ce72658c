#include "controllers/campaigns/evopawness/gauntlet.h"

#include "controllers/profile/profile.h"
#include "model/games/evopawness/gauntlet/story.h"
#include "model/storage/journal.h"

namespace tf::evopawness {
namespace {

GiftRow rowOf(const Gift *gift)
{
    return {gift->id, gift->name, gift->help};
}

QList<GiftRow> rowsOf(const QList<const Gift *> &gifts)
{
    QList<GiftRow> rows;
    std::ranges::transform(gifts, std::back_inserter(rows), rowOf);
    return rows;
}

StopRow::State stateOf(int battle, const Run &run)
{
    using enum StopRow::State;
    if (battle != run.battlesWon())
        return battle < run.battlesWon() ? Won : Ahead;
    return run.isOver() ? Lost : Next;
}

} // namespace

Gauntlet::Gauntlet(const Game &game, Profile &profile, QObject *parent)
    : QObject(parent), m_game(game), m_profile(profile), m_log(game, profile)
{
    connect(&profile, &Profile::changed, this, &Gauntlet::follow);
    connect(&profile, &Profile::milestoneReached, this, &Gauntlet::follow);
    follow();
}

QString Gauntlet::progress(const Game &game, const Profile &profile)
{
    const RunLog log(game, profile);
    if (const auto entry = log.current()) {
        const Run run = log.runOf(*entry);
        return run.stage() == Run::Stage::Lost ? tr("Lost battle %1").arg(run.battlesWon() + 1)
                                               : headlineOf(run);
    }
    return log.bestTier() > 0 ? tr("Tier %1 of %2 won").arg(log.bestTier()).arg(tierCount)
                              : QString();
}

bool Gauntlet::isReady() const
{
    return m_profile.isLoaded();
}

int Gauntlet::highestOpenTier() const
{
    return std::min(m_log.bestTier() + 1, tierCount);
}

QString Gauntlet::record() const
{
    const QList<RunLog::Entry> entries = m_log.entries();
    const RunCode daily = RunCode::ofDay(QDate::currentDate());
    int won = 0;
    int bestToday = -1;
    for (const RunLog::Entry &entry : entries) {
        const int battles = m_log.runOf(entry).battlesWon();
        won += int(battles == battlesInARun);
        if (entry.code == daily)
            bestToday = std::max(bestToday, battles);
    }
    if (entries.isEmpty())
        return {};
    const QString text = tr("%n run(s), %1 won.", nullptr, int(entries.size())).arg(won);
    return bestToday < 0 ? text
                         : text + u' '
                               + tr("In today's, you have won %1 of %2 battles.")
                                     .arg(bestToday)
                                     .arg(battlesInARun);
}

QString Gauntlet::reward() const
{
    if (!m_run || m_run->stage() != Run::Stage::Won)
        return {};
    const int tier = m_run->code().tier;
    if (tier == tierCount)
        return tr("There is no harder road than this.");
    QStringList opened{tr("Tier %1").arg(tier + 1)};
    for (const StartingArmy &army : startingArmies()) {
        if (army.tierToWin == tier)
            opened << army.name;
    }
    return tr("Open to you: %1.").arg(opened.join(", "));
}

void Gauntlet::previewTier(int tier)
{
    m_previewedTier = tier;
    fillRoad();
}

void Gauntlet::begin(const RunCode &code)
{
    if (isReady() && !m_run)
        m_profile.addMilestone(m_log.beginning(code));
}

Mission Gauntlet::mission() const
{
    return m_log.nextMission(*m_entry, *m_run);
}

bool Gauntlet::isBattleUnderWay() const
{
    return Journal::attemptAt(mission()).has_value();
}

void Gauntlet::take(int pair)
{
    if (m_run && m_run->stage() == Run::Stage::Offer)
        m_profile.addMilestone(RunLog::choice(*m_entry, *m_run, m_run->offer().at(pair)));
}

void Gauntlet::giveUp()
{
    if (!m_run || m_run->stage() != Run::Stage::Battle)
        return;
    const Mission battle = mission();
    m_profile.addMilestone(
        battle.milestone({.summary = BattleResult{BattleResult::Fate::Resigned}.text()}));
    if (const auto attempt = Journal::attemptAt(battle)) {
        // If it stays, it can only be played for nothing.
        [[maybe_unused]] const Status removed = Journal(*attempt).remove();
    }
}

void Gauntlet::putAway()
{
    if (m_run && m_run->isOver())
        m_profile.addMilestone(RunLog::puttingAway(*m_entry));
}

void Gauntlet::follow()
{
    m_entry = m_log.current();
    m_run = m_entry ? std::optional(m_log.runOf(*m_entry)) : std::nullopt;
    if (m_run && m_run->stage() == Run::Stage::Won)
        m_profile.addMilestone(RunLog::victory(m_run->code()));
    fillRoad();
    fillArmies();
    if (m_run)
        fillRun();
    emit changed();
}

void Gauntlet::fillRoad()
{
    const RunCode code = m_run ? m_run->code() : RunCode{.tier = m_previewedTier};
    QList<StopRow> rows;
    for (int battle = 0; battle < battlesInARun; ++battle) {
        const Rival rival = rivalAt(code, battle);
        const Character &character = cast().at(rival.level);
        rows << StopRow{battle, character.id, m_run ? rival.warband : character.name,
                        m_run ? stateOf(battle, *m_run) : StopRow::State::Ahead,
                        battle == battlesInARun - 1};
    }
    road.setRows(rows);
}

void Gauntlet::fillArmies()
{
    QList<StartingArmyRow> rows;
    for (const StartingArmy &army : startingArmies()) {
        const bool isOpen = army.tierToWin <= m_log.bestTier();
        rows << StartingArmyRow{
            army.name, isOpen ? army.help : tr("Win at tier %1 to lead it.").arg(army.tierToWin),
            army.army.troops, isOpen, m_log.bestTier(int(rows.size()))};
    }
    armies.setRows(rows);
}

void Gauntlet::fillRun()
{
    troops[black].setRows(rowsOfArmy(m_run->army().king, m_run->army().troops));
    gifts[black].setRows(rowsOf(m_run->ownGifts()));
    gifts[white].setRows(rowsOf(m_run->rivalsGifts()));
    if (m_run->stage() == Run::Stage::Battle) {
        const Battle battle = m_run->battle();
        troops[white].setRows(rowsOfArmy(battle.rival.army.king, battle.rival.army.troops));
        warbandsPerks.setRows(perkRows(rivalAt(m_run->code(), battle.number).army.perks));
    } else if (m_run->stage() == Run::Stage::Offer) {
        QList<PairRow> rows;
        for (const GiftPair &pair : m_run->offer())
            rows << PairRow{rowOf(pair.own), rowOf(pair.rivals)};
        pairs.setRows(rows);
    }
}

} // namespace tf::evopawness
