#include "controllers/achievements/achievements.h"

#include "controllers/profile/records.h"
#include "model/match/match.h"

#include <algorithm>

namespace tf {
namespace {

QString winMilestone(const Game &game, Level level)
{
    return QString("beaten/%1/%2").arg(game.id).arg(int(level));
}

} // namespace

Playthrough playthroughOf(const Match &match)
{
    const int seat = match.setup().humans().first();
    const auto outcome = match.outcome();
    Playthrough game{seat, *match.setup().opponent()->level(), outcome && outcome->winner() == seat,
                     match.viewAt(0, Viewer::spectator()), match.view(Viewer::spectator())};
    for (int entry = 0; entry < match.cursor(); ++entry)
        game.events << match.entries()[entry].played.events;
    return game;
}

QString Achievements::Row::text() const
{
    QString state = isEarned ? tr("earned") : tr("not yet earned");
    if (!isEarned && achievement->goal > 1)
        state = tr("%1 of %2").arg(count).arg(achievement->goal);
    return QString("%1, %2. %3 %4")
        .arg(achievement->name, state, achievement->task, achievement->lesson);
}

Achievements::Achievements(const Catalog &catalog, const QList<AchievementSet> &sets,
                           Profile &profile)
    : m_catalog(catalog), m_sets(sets), m_profile(profile)
{
    connect(&profile, &Profile::changed, this, &Achievements::followProfile);
    connect(&profile, &Profile::transferred, this, [this] {
        m_isCatchingUp = true;
        // An import's change comes before this answer. An export has none.
        m_profile.read(
            this, [](ProfileStore &) { return true; },
            [this](const Expected<bool> &) { m_isCatchingUp = false; });
    });
}

void Achievements::judge(const Match &match)
{
    const Setup &setup = match.setup();
    if (match.isAssisted() || setup.start || !setup.opponent() || !records::stakesOf(setup))
        return;
    // The profile answers before it is given this result.
    m_profile.read(
        this,
        [result = records::resultOf(setup, 0, 0, false)](ProfileStore &store) {
            return records::has(store, result);
        },
        [this, &game = match.game(), seed = setup.seed,
         played = playthroughOf(match)](const Expected<bool> &wasPlayedBefore) {
            if (wasPlayedBefore && *wasPlayedBefore)
                return;
            const bool isFirst = played.isWon && !hasBeaten(game, played.rival);
            m_firstWin = {isFirst ? &game : nullptr, seed};
            if (isFirst)
                m_profile.addMilestone(winMilestone(game, played.rival));
            for (const AchievementSet &set : m_sets) {
                for (const Achievement &each : set.achievements) {
                    if (set.gameId == game.id && each.isDoneIn && !isEarned(each)
                        && each.isDoneIn(played))
                        award(each);
                }
            }
        });
}

QList<Achievements::Row> Achievements::rowsOf(const AchievementSet &set) const
{
    const Attainments all = attainments();
    const QMap<QString, QDateTime> times = m_profile.milestones({});
    QList<Row> rows;
    for (const Achievement &each : set.achievements)
        rows << Row{&each, isEarned(each), times.value(each.milestone()),
                    each.count ? each.count(all) : 0};
    return rows;
}

QList<const Achievement *> Achievements::earned() const
{
    const QMap<QString, QDateTime> times = m_profile.milestones(Achievement().milestone());
    QList<const Achievement *> found;
    for (const AchievementSet &set : m_sets) {
        for (const Achievement &each : set.achievements) {
            if (isEarned(each))
                found << &each;
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Achievement *each) {
        return times.contains(each->id) ? times[each->id].toSecsSinceEpoch() : 0;
    });
    return found;
}

int Achievements::total() const
{
    qsizetype count = 0;
    for (const AchievementSet &set : m_sets)
        count += set.achievements.size();
    return int(count);
}

bool Achievements::hasBeaten(const Game &game, Level level) const
{
    const QString name = winMilestone(game, level);
    return m_profile.hasMilestone(name) || m_implied.contains(name);
}

bool Achievements::isEarned(const Achievement &achievement) const
{
    const QString name = achievement.milestone();
    return m_profile.hasMilestone(name) || m_implied.contains(name);
}

bool Achievements::isFirstWin(const Game &game, Seed seed) const
{
    return m_firstWin.first == &game && m_firstWin.second == seed;
}

void Achievements::award(const Achievement &achievement)
{
    m_profile.addMilestone(achievement.milestone());
    emit awarded(achievement);
}

void Achievements::followProfile()
{
    const Attainments all = attainments();
    for (const AchievementSet &set : m_sets) {
        for (const Achievement &each : set.achievements) {
            if (!each.count || isEarned(each) || each.count(all) < each.goal)
                continue;
            if (m_isCatchingUp)
                m_implied << each.milestone();
            else
                award(each);
        }
    }
    if (std::exchange(m_isCatchingUp, false)
        && std::ranges::any_of(all.careers, [](const Career &career) { return career.beaten > 0; }))
        readEarlierWins();
    emit changed();
}

void Achievements::readEarlierWins()
{
    m_profile.read(
        this,
        [&catalog = m_catalog](ProfileStore &store) {
            QSet<QString> wins;
            for (const Game &game : catalog.games) {
                for (const Level level : records::levelsBeaten(store, game))
                    wins << winMilestone(game, level);
            }
            return wins;
        },
        [this](const Expected<QSet<QString>> &wins) {
            if (wins)
                m_implied += *wins;
            emit changed();
        });
}

Attainments Achievements::attainments() const
{
    Attainments all{{}, m_profile.puzzleTries(), m_profile.milestones({}).keys()};
    for (const Game &game : m_catalog.games)
        all.careers << m_profile.career(game);
    return all;
}

} // namespace tf
