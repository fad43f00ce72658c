#pragma once

#include "controllers/profile/profile.h"
#include "model/achievements/achievement.h"

namespace tf {

/// Awards achievements and first wins over the characters, and keeps them as milestones. What an
/// older or imported profile already amounts to is shown too, but with no ceremony and no write.
class Achievements : public QObject
{
    Q_OBJECT

public:
    /// How far the user has come with one achievement.
    struct Row
    {
        const Achievement *achievement = nullptr;
        bool isEarned = false;
        QDateTime time; ///< When it was earned, if that is known.
        int count = 0;

        QString text() const;
        bool operator==(const Row &) const = default;
    };

    /// The catalog and the sets must outlive it.
    Achievements(const Catalog &catalog, const QList<AchievementSet> &sets, Profile &profile);

    /// Takes a game whose result is about to be recorded. Only one that will be rated earns
    /// anything.
    void judge(const Match &match);

    const QList<AchievementSet> &sets() const { return m_sets; }
    QList<Row> rowsOf(const AchievementSet &set) const;
    /// Those that have been earned, the latest first.
    QList<const Achievement *> earned() const;
    int total() const;
    bool hasBeaten(const Game &game, Level level) const;
    /// Whether this is the game that was last judged to be a first win over its rival.
    bool isFirstWin(const Game &game, Seed seed) const;

signals:
    void awarded(const tf::Achievement &achievement);
    void changed();

private:
    void award(const Achievement &achievement);
    void followProfile();
    void readEarlierWins();
    bool isEarned(const Achievement &achievement) const;
    Attainments attainments() const;

    const Catalog &m_catalog;
    const QList<AchievementSet> &m_sets;
    Profile &m_profile;
    std::pair<const Game *, Seed> m_firstWin{};
    bool m_isCatchingUp = true; ///< The next change brings in what was earned before.
    QSet<QString> m_implied;    ///< Milestones that the profile has earned, and does not hold.
};

/// The game from the side of its lone human, who faces a level.
Playthrough playthroughOf(const Match &match);

} // namespace tf
