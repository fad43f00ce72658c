#include "controllers/arena/fixture_list.h"
#include "tests/support/matches.h"

#include <QSet>

namespace fixture_list_test {

using namespace tf;
using namespace tf::test;

namespace {

using Tables = QList<QList<int>>;

ArenaPlan fieldOf(int entrants, int seats, ArenaPlan::Format format = ArenaPlan::Format::RoundRobin)
{
    return {.setup = setupOf("cellar", {{"players", seats}}),
            .entrants = QList<Entrant>(entrants),
            .format = format,
            .games = 7};
}

/// The games that three shards play between them.
QList<Fixture> playedByShards(ArenaPlan plan)
{
    QList<Fixture> played;
    for (plan.shard = {1, 3}; plan.shard.index <= 3; ++plan.shard.index) {
        const FixtureList fixtures(plan);
        const qsizetype before = played.size();
        for (int index = 0; index < fixtures.seriesCount(); ++index) {
            for (const int number : fixtures.gamesOf(fixtures.seriesAt(index))) {
                if (plan.shard.has(fixtures.seriesOf(number)))
                    played << fixtures.fixture(number);
            }
        }
        if (played.size() - before != fixtures.gameCount())
            return {};
    }
    return played;
}

} // namespace

class FixtureListTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPairSharesATable()
    {
        for (const int seats : {2, 3, 4}) {
            for (const int count : {4, 5, 6, 7, 13, 30, 64}) {
                const ArenaPlan plan = fieldOf(count, seats);
                const Tables tables = FixtureList(plan).tables();
                QSet<std::pair<int, int>> pairs;
                for (const QList<int> &table : tables) {
                    QCOMPARE(table.size(), seats);
                    for (int pair = 0; pair < seats * seats; ++pair)
                        pairs.insert({table[pair / seats], table[pair % seats]});
                }
                QCOMPARE(pairs.size(), count * count);
                if (count >= 13) // Within half as many again as there must be.
                    QVERIFY(2 * tables.size() * seats * (seats - 1)
                            <= qsizetype{3} * count * (count - 1));
            }
        }
    }

    /// Saved runs are numbered by these.
    void theTablesNeverChange()
    {
        using enum ArenaPlan::Format;
        const auto tablesOf = [](const ArenaPlan &plan) { return FixtureList(plan).tables(); };
        QCOMPARE(tablesOf(fieldOf(4, 2)), (Tables{{0, 1}, {0, 2}, {0, 3}, {1, 2}, {1, 3}, {2, 3}}));
        QCOMPARE(tablesOf(fieldOf(4, 2, Gauntlet)), (Tables{{0, 1}, {0, 2}, {0, 3}}));
        QCOMPARE(tablesOf(fieldOf(6, 3, Gauntlet)), (Tables{{0, 1, 2}, {0, 3, 4}, {0, 1, 5}}));
        QCOMPARE(tablesOf(fieldOf(7, 3)), (Tables{{0, 1, 2},
                                                  {3, 4, 5},
                                                  {0, 3, 6},
                                                  {1, 4, 6},
                                                  {2, 5, 6},
                                                  {0, 2, 4},
                                                  {1, 3, 5},
                                                  {0, 2, 5},
                                                  {1, 2, 3}}));
    }

    void lateEntrantsCatchUpAndChangeNoEarlierGame_data()
    {
        QTest::addColumn<int>("seats");
        QTest::addColumn<int>("series");
        QTest::addColumn<int>("games");
        for (const int games : {2, 7, 14}) {
            QTest::addRow("pairs, %d", games) << 2 << 1 << games;
            QTest::addRow("series, %d", games) << 2 << 3 << games;
            QTest::addRow("threes, %d", games) << 3 << 1 << games;
        }
    }

    void lateEntrantsCatchUpAndChangeNoEarlierGame()
    {
        QFETCH(int, seats);
        QFETCH(int, series);
        QFETCH(int, games);
        ArenaPlan plan = fieldOf(8, seats);
        plan.setSeries(series);
        plan.games = games;
        plan.lateEntries = {{4, 6}, {5, 6}, {6, 12}};
        const FixtureList fixtures(plan);
        QSet<std::pair<int, int>> visits;
        QHash<int, int> tableOfDeal;
        const QList<Fixture> played = playedByShards(plan);
        for (const Fixture &game : played) {
            visits.insert({game.table, game.visit});
            QVERIFY(game.visit < games);
            QCOMPARE(fixtures.numberOf(game.table, game.visit), game.number);
            QCOMPARE(tableOfDeal.value(game.deal, game.table), game.table);
            tableOfDeal[game.deal] = game.table;

            const ArenaPlan earlier = plan.asOf(game.lateEntries);
            const Fixture then = FixtureList(earlier).fixture(game.number);
            QVERIFY(then.players == game.players && then.deal == game.deal);
        }
        QCOMPARE(played.size(), games * fixtures.tables().size());
        QCOMPARE(visits.size(), played.size());
    }
};

QTEST_GUILESS_MAIN(FixtureListTest)

} // namespace fixture_list_test

#include "fixture_list_test.moc"
