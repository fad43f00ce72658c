#pragma once

#include "controllers/campaigns/evopawness/run_log.h"
#include "model/items/evopawness/gauntlet_rows.h"

namespace tf::evopawness {

/// The Gauntlet between its battles: the player's run as item models, and what can be done with it.
/// Each step is a milestone, and the models follow the profile.
class Gauntlet : public QObject
{
    Q_OBJECT

public:
    Gauntlet(const Game &game, Profile &profile, QObject *parent = nullptr);

    RowModel<StopRow> road;
    RowModel<StartingArmyRow> armies;
    RowModel<PairRow> pairs;
    std::array<PieceModel, 2> troops; ///< The player's, and the next rival's.
    std::array<GiftModel, 2> gifts;
    GiftModel warbandsPerks;

    /// A few words for the start page.
    static QString progress(const Game &game, const Profile &profile);

    /// Null while there is none, and a new one can be begun.
    const Run *run() const { return m_run ? &*m_run : nullptr; }
    bool isReady() const;
    const Cast &cast() const { return m_game.cast; }
    int highestOpenTier() const;
    /// Such as "3 runs, 1 won. In today's, you have won 5 of 8 battles."
    QString record() const;
    /// What the run's victory gives the player to try next; empty if nothing.
    QString reward() const;

    /// Reads the profile again, as it does by itself whenever that changes.
    void follow();
    /// While there is no run, the road shows this tier's.
    void previewTier(int tier);
    void begin(const RunCode &code);
    /// The battle that is next.
    Mission mission() const;
    bool isBattleUnderWay() const;
    void take(int pair);
    void giveUp();
    /// Makes way for a new run, once this one is over.
    void putAway();

signals:
    void changed();

private:
    void fillRoad();
    void fillArmies();
    void fillRun();

    const Game &m_game;
    Profile &m_profile;
    RunLog m_log;
    std::optional<RunLog::Entry> m_entry;
    std::optional<Run> m_run;
    int m_previewedTier = 1;
};

} // namespace tf::evopawness
