#include "controllers/arena/fixture_list.h"

#include "controllers/arena/tables.h"

#include <algorithm>
#include <limits>

namespace tf {

FixtureList::FixtureList(const ArenaPlan &plan) : m_plan(plan)
{
    const LateEntry end{int(plan.entrants.size()), std::numeric_limits<int>::max()};
    int visits = 0;
    for (int entries = 0; entries <= plan.lateEntries.size(); ++entries) {
        const LateEntry next = plan.lateEntries.value(entries, end);
        const int earlierTables = int(m_tables.size());
        addTables(m_tables, plan.format, next.entrantsBefore, plan.seatCount());
        addLeg(earlierTables, 0, visits, entries);
        addLeg(0, visits, next.gamesBefore, entries);
        visits = next.gamesBefore;
    }
}

Fixture FixtureList::fixture(int number) const
{
    const Leg &leg = legOf(number);
    const int seats = m_plan.seatCount();
    const int place = int(number - 1 - leg.gamesBefore);
    const int table = place % leg.tableCount;
    const int visit = place / leg.tableCount;
    Fixture fixture{.number = number,
                    .table = leg.firstTable + table,
                    .visit = leg.firstVisit + visit,
                    .lateEntries = leg.lateEntries};
    fixture.deal = m_plan.isPaired
                       ? int(leg.gamesBefore / seats) + visit / seats * leg.tableCount + table
                       : number - 1;
    fixture.observation = m_plan.isPaired ? fixture.deal : seriesOf(number);
    for (int seat = 0; seat < seats; ++seat)
        fixture.players << m_tables[fixture.table][(seat + fixture.visit % seats) % seats];
    // An odd number of games leaves each pair a spare first move. They are shared out as the
    // colours of a chessboard are, so that nobody has more than one over an even share.
    if (m_plan.format != ArenaPlan::Format::OneTable && seats == 2)
        fixture.setSwapped((fixture.players[0] + fixture.players[1]) % 2 == 0);
    return fixture;
}

qint64 FixtureList::numberOf(int table, int visit) const
{
    const Leg &leg = *std::ranges::find_if(m_legs, [&](const Leg &each) {
        return &each == &m_legs.last()
               || (table < each.firstTable + each.tableCount
                   && visit < each.firstVisit + each.visits);
    });
    return leg.gamesBefore + qint64{visit - leg.firstVisit} * leg.tableCount + table
           - leg.firstTable + 1;
}

int FixtureList::seriesOf(int game) const
{
    const Leg &leg = legOf(game);
    const int place = int(game - 1 - leg.gamesBefore);
    return int(leg.gamesBefore / m_plan.series)
           + place / leg.tableCount / m_plan.series * leg.tableCount + place % leg.tableCount + 1;
}

QList<int> FixtureList::gamesOf(int series) const
{
    const Leg &leg = legOf(qint64{series - 1} * m_plan.series + 1);
    const int place = series - 1 - int(leg.gamesBefore / m_plan.series);
    const int first = place / leg.tableCount * m_plan.series;
    QList<int> numbers;
    for (int visit = first; visit < std::min(plannedVisits(leg), first + m_plan.series); ++visit)
        numbers << int(leg.gamesBefore) + visit * leg.tableCount + place % leg.tableCount + 1;
    return numbers;
}

int FixtureList::gameCount() const
{
    int count = 0;
    for (const Leg &leg : m_legs) {
        // Each table's last series may be cut short.
        const int visits = plannedVisits(leg);
        const int whole = shareOf(leg, visits / m_plan.series);
        count += whole * m_plan.series + (seriesCountOf(leg) - whole) * (visits % m_plan.series);
    }
    return count;
}

int FixtureList::seriesCount() const
{
    int count = 0;
    for (const Leg &leg : m_legs)
        count += seriesCountOf(leg);
    return count;
}

int FixtureList::seriesAt(int index) const
{
    const Leg *leg = m_legs.constData();
    for (; index >= seriesCountOf(*leg); ++leg)
        index -= seriesCountOf(*leg);
    const Shard &shard = m_plan.shard;
    return shard.index + (shard.shareOf(leg->gamesBefore / m_plan.series) + index) * shard.count;
}

void FixtureList::addLeg(int firstTable, int firstVisit, int endVisit, int lateEntries)
{
    const int tableCount = int(m_tables.size()) - firstTable;
    if (tableCount == 0 || endVisit == firstVisit)
        return;
    const Leg last = m_legs.isEmpty() ? Leg() : m_legs.last();
    m_legs << Leg{last.gamesBefore + qint64{last.visits} * last.tableCount,
                  firstTable,
                  tableCount,
                  firstVisit,
                  endVisit - firstVisit,
                  lateEntries};
}

const FixtureList::Leg &FixtureList::legOf(qint64 game) const
{
    return *(std::ranges::lower_bound(m_legs, game, {}, &Leg::gamesBefore) - 1);
}

int FixtureList::plannedVisits(const Leg &leg) const
{
    return std::clamp(m_plan.games - leg.firstVisit, 0, leg.visits);
}

int FixtureList::shareOf(const Leg &leg, int seriesEach) const
{
    const qint64 before = leg.gamesBefore / m_plan.series;
    return m_plan.shard.shareOf(before + qint64{seriesEach} * leg.tableCount)
           - m_plan.shard.shareOf(before);
}

int FixtureList::seriesCountOf(const Leg &leg) const
{
    return shareOf(leg, (plannedVisits(leg) + m_plan.series - 1) / m_plan.series);
}

} // namespace tf
