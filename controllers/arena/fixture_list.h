#pragma once

#include "controllers/arena/plan.h"

namespace tf {

/// Numbers a plan's games and series, both from 1. The tables take turns, so a game's number does
/// not depend on how many are planned. A late entrant's tables first catch up with the others, and
/// no earlier game's number changes.
class FixtureList
{
public:
    /// The plan must outlive it.
    explicit FixtureList(const ArenaPlan &plan);

    /// Each set of entrants that play each other.
    const QList<QList<int>> &tables() const { return m_tables; }
    Fixture fixture(int number) const;
    qint64 numberOf(int table, int visit) const;
    int seriesOf(int game) const;
    QList<int> gamesOf(int series) const;

    // These three are of the plan's shard.
    int gameCount() const;
    int seriesCount() const;
    /// The number of its series at this place, from 0.
    int seriesAt(int index) const;

private:
    /// Games with consecutive numbers, in which the same tables take turns. It holds whole deals
    /// and whole series.
    struct Leg
    {
        qint64 gamesBefore = 0;
        int firstTable = 0;
        int tableCount = 0;
        int firstVisit = 0;
        int visits = 0;
        int lateEntries = 0;
    };

    void addLeg(int firstTable, int firstVisit, int endVisit, int lateEntries);
    const Leg &legOf(qint64 game) const;
    int plannedVisits(const Leg &leg) const;
    /// The shard's share of so many series at each of the leg's tables.
    int shareOf(const Leg &leg, int seriesEach) const;
    int seriesCountOf(const Leg &leg) const;

    const ArenaPlan &m_plan;
    QList<QList<int>> m_tables;
    QList<Leg> m_legs;
};

} // namespace tf
