#include "controllers/arena/tables.h"

#include <QSet>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace tf {
namespace {

QList<int> firstPlayers(int count)
{
    QList<int> players(count);
    std::iota(players.begin(), players.end(), 0);
    return players;
}

/// In lexicographic order.
void addEveryCombination(QList<QList<int>> &tables, int entrants, int seats)
{
    const QSet<QList<int>> had(tables.cbegin(), tables.cend());
    QList<bool> isSeated(entrants, false);
    std::fill_n(isSeated.begin(), seats, true);
    do {
        QList<int> table = firstPlayers(entrants);
        table.removeIf([&](int player) { return !isSeated.at(player); });
        if (!had.contains(table))
            tables << table;
    } while (std::prev_permutation(isSeated.begin(), isSeated.end()));
}

/// A greedy covering design: few tables, at which every pair that must meet does.
class Covering
{
public:
    Covering(int entrants, bool isGauntlet) : m_toMeet(entrants), m_tableCounts(entrants)
    {
        for (int first = 0; first < (isGauntlet ? 1 : entrants); ++first) {
            for (int second = first + 1; second < entrants; ++second) {
                m_toMeet[first] << second;
                m_toMeet[second] << first;
            }
        }
    }

    bool isWhole() const { return std::ranges::all_of(m_toMeet, &QSet<int>::isEmpty); }

    void add(const QList<int> &table)
    {
        for (const int player : table) {
            ++m_tableCounts[player];
            for (const int rival : table)
                m_toMeet[player].remove(rival);
        }
    }

    QList<int> nextTable(int seats) const
    {
        QList<int> table;
        QList<int> others = firstPlayers(int(m_toMeet.size()));
        const auto merit = [&](int player) {
            const auto strangers = std::ranges::count_if(
                table, [&](int seated) { return m_toMeet[player].contains(seated); });
            return std::tuple(strangers, m_toMeet[player].size(), -m_tableCounts[player], -player);
        };
        while (table.size() < seats) {
            const int best = std::ranges::max(others, {}, merit);
            others.removeOne(best);
            table << best;
        }
        std::ranges::sort(table);
        return table;
    }

private:
    QList<QSet<int>> m_toMeet;
    QList<int> m_tableCounts;
};

} // namespace

void addTables(QList<QList<int>> &tables, ArenaPlan::Format format, int entrants, int seats)
{
    if (format == ArenaPlan::Format::OneTable) {
        tables << firstPlayers(entrants);
        return;
    }
    if (entrants < seats)
        return;
    // Just then, there are no more combinations than pairs.
    if (format == ArenaPlan::Format::RoundRobin && (seats == 2 || entrants <= seats + 2)) {
        addEveryCombination(tables, entrants, seats);
        return;
    }
    Covering covering(entrants, format == ArenaPlan::Format::Gauntlet);
    for (const QList<int> &table : std::as_const(tables))
        covering.add(table);
    while (!covering.isWhole()) {
        tables << covering.nextTable(seats);
        covering.add(tables.last());
    }
}

} // namespace tf
