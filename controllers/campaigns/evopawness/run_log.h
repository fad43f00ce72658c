#pragma once

#include "model/games/evopawness/gauntlet/run.h"

namespace tf {
class Profile;
}

namespace tf::evopawness {

/// The Gauntlet's runs, as the profile's milestones tell them. A run is never stored whole: it is
/// played back from its code, its battles' results and the pairs that were taken.
class RunLog
{
public:
    struct Entry
    {
        QString id;
        RunCode code;
    };

    RunLog(const Game &game, const Profile &profile) : m_game(game), m_profile(profile) {}

    /// The oldest first.
    QList<Entry> entries() const;
    Run runOf(const Entry &entry) const;
    /// The latest, unless it has ended and been put away.
    std::optional<Entry> current() const;
    /// The highest tier that has been won, with any army or with that one; 0 for none.
    int bestTier(std::optional<int> army = {}) const;
    Mission nextMission(const Entry &entry, const Run &run) const;

    // The names of the milestones that add to it.
    QString beginning(const RunCode &code) const;
    static QString choice(const Entry &entry, const Run &run, const GiftPair &pair);
    static QString victory(const RunCode &code);
    static QString puttingAway(const Entry &entry);

private:
    const Game &m_game;
    const Profile &m_profile;
};

} // namespace tf::evopawness
